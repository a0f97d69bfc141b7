#pragma once

#include "figure/figure.h"

/* Lines for a message's letters, centred below `above`; in a key they are filled in. Gives their height.
 * The drawing may be NULL, to measure them only. */
double blanks_draw(Drawing *drawing, const Maze *maze, const Look *look, Box above);
