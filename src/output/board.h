/* A maze's picture, the sides of its cells and its moves, as the JSON that docs/library.md describes. */
#pragma once

#include "maze/maze.h"

enum { MOST_BOARD_CELLS = 100000 };

/* `picture` is where the SVG lies among the grid's points. */
GBytes *board_encode(const Maze *maze, GBytes *svg, Box picture);
