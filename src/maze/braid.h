#pragma once

#include "maze/maze.h"

/* Opens the recipe's share of the dead ends, which makes loops. Stops early if cancelled. */
void braid(Maze *maze, Random random);
