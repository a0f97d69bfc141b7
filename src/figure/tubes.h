/* Corridors drawn by their outlines, which is what lets one pass under another. In cell widths. */
#pragma once

#include "figure/pen.h"
#include "grid/outline.h"
#include "maze/maze.h"

void tubes_trace(const Maze *maze, Path *path);
/* The outline of a shaped maze, joined to the tubes at its gates. Other mazes' tubes need no border. */
void tubes_trace_border(const Maze *maze, Path *path);
/* The closed outline of the corridor within one cell. */
void tubes_trace_floor(const Maze *maze, uint32_t cell, Path *path);
double tube_width(const Grid *grid, double door_width);

/* Where a line that enters a tunnel must stop, to keep `gap` from the bridge above. `aside` is 0 for the
 * tube's middle, 1 for its right-hand wall and -1 for its left. */
Point tunnel_stop(const Maze *maze, uint32_t cell, unsigned side, double aside, double gap);
