#pragma once

#include "maze/maze.h"

/* A perfect maze that is nearly all one road. It has as near to the recipe's number of forks as could be
 * found, and each is a short lane that does not fork again. NULL if cancelled. */
Maze *wind_road(const Recipe *recipe, Grid *grid);
