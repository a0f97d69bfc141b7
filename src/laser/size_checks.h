/* Whether a maze can be cut at its size and, if not, which setting would work. */
#pragma once

#include "laser/scaled_maze.h"

/* The key that set the size, and so is to blame for it. */
const char *size_key(const ScaledMaze *scaled);
/* The setting that gives the present scale, rounded up, such as "width: 120mm". */
char *size_setting(const ScaledMaze *scaled);
/* Reports walls that the beam would burn away or that leave no corridor, and warns of fragile ones. */
bool check_walls(const ScaledMaze *scaled, Report *report);
/* Reports a part that fits the sheet neither way round. */
bool check_fits_sheet(const LaserSpec *spec, Size part, Report *report);
