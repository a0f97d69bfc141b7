/* What becomes of the previous run's files that this run did not write again. */
#pragma once

#include "batch/manifest.h"

/* Gives those that show mazes which are gone. The others are added to the new manifest's files. */
GPtrArray *sort_out_leftovers(const Manifest *previous, Manifest *current, const char *folder);
