/* What a run tells of its cut files. */
#pragma once

#include <mazepress.h>
#include <stdio.h>

/* A sentence about one maze's. */
void print_cut_summary(FILE *out, const char *name, const MazepressCut *cut);
/* As name: value lines. */
void print_cut_stats(FILE *out, const MazepressCut *cut);
void print_solid_summary(FILE *out, const char *name, const MazepressSolid *solid);
void print_solid_stats(FILE *out, const MazepressSolid *solid);
