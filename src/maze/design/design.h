/* `algorithm: designed`: the route is drawn first, and then the decoys. docs/algorithms.md tells how. */
#pragma once

#include "maze/maze.h"

/* The whole of the recipe: its weave, its loops, its ends and its difficulty. The grid must have two cells
 * or more. NULL if cancelled. */
Maze *design_maze(const Recipe *recipe, Grid *grid);
