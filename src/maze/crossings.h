/* The crossings of a woven grid, for code that changes a maze after it is woven. */
#pragma once

#include "maze/maze.h"

/* Whether the wall leads into a tunnel, or on or off a bridge. */
bool is_in_crossing(const Grid *grid, uint32_t wall);
/* Gives the maze a grid without the crossings of which one passage is closed. The maze stays perfect. */
void crossings_drop_unused(Maze *maze);
