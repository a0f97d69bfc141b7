/* The centre lines of a block maze's walls, in cell widths. */
#pragma once

#include "maze/maze.h"

void block_lines_trace(const Maze *maze, Path *path);
