/* The algorithms, measured side by side. */
#pragma once

#include "batch/batch.h"

/* Means over the mazes made. Shares are in percent of the cells. */
typedef struct {
    double milliseconds, dead_ends, junctions, corridor_length, solution, score;
    bool uniform;
} Measures;

/* Makes `count` mazes with each algorithm, on one thread so that the times are fair. */
bool compare_algorithms(const Batch *batch, int count, uint64_t seed, Measures measures[ALGORITHM_COUNT],
                        Report *report);
/* As a PDF, an SVG or a PNG. */
GBytes *comparison_poster(const Batch *batch, int count, uint64_t seed, const Measures *measures,
                          Output output, Report *report);
