/* The centre lines of a block maze's walls, in cell widths. */
#pragma once

#include "maze/maze.h"

void trace_block_lines(const Maze *maze, Path *path);
