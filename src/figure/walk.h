/* The answer to a perfect maze in which the solver doubles back for keys. */
#pragma once

#include "figure/look.h"

enum { MOST_LANES = 3 }; /* the most times that a walk may use one passage */

/* Each pass along a passage has a lane of its own, and the keys stand below the maze in their order. */
void walk_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
