/* What a run tells of its cut files. */
#pragma once

#include "laser/job.h"

#include <stdio.h>

/* A sentence about one maze's. */
void print_cut_summary(FILE *out, const char *name, const CutFacts *facts);
/* As name: value lines. */
void print_cut_stats(FILE *out, const CutFacts *facts);
