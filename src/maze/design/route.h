/* The solution of a designed maze, which is drawn before anything else. */
#pragma once

#include "maze/design/tour.h"

/* Opens a way from the start to the finish, through the tour's districts in turn, as the maze's solution.
 * It keeps to the passages of `pattern` where it can, so that it winds just as the decoys do: to go
 * through one of the pattern's walls costs as much as `wall_cost` steps. */
void route_draw(Maze *maze, const uint8_t *pattern, const Districts *districts, const Tour *tour,
                unsigned wall_cost);
