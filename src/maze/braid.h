#pragma once

#include "maze/maze.h"

/* Opens the recipe's share of the dead ends, which makes loops. */
void braid(Maze *maze, Random random);
