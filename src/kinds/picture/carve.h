#pragma once

#include "maze/maze.h"

enum { PICTURE_MARGIN = 2, MOST_PICTURE_SIDE = 300 }; /* in cells */

/* Carves a plain rectangle so that its solution fills the recipe's picture, and sets its ends. */
bool picture_carve(Maze *maze, Random random, Report *report);
