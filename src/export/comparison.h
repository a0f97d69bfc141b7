/* The algorithms, measured side by side on the first entry's grid. */
#pragma once

#include "export/batch.h"

#include <mazepress.h>

/* Makes the config's count of mazes with each, on one thread so that the times are fair. */
bool compare_algorithms(const Batch *batch, uint64_t seed, MazepressMeasures measures[ALGORITHM_COUNT],
                        Report *report);
/* As a PDF, an SVG or a PNG. */
GBytes *comparison_poster(const Batch *batch, uint64_t seed, const MazepressMeasures *measures, Output output,
                          Report *report);
