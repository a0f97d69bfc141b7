/* Corridors drawn by their outlines, which is what lets one pass under another. In cell widths. */
#pragma once

#include "figure/pen.h"
#include "grid/outline.h"
#include "maze/maze.h"

void tubes_trace(const Maze *maze, Path *path);
/* Closes the outer wall up to the tube on either side of a gate. */
void tubes_trace_gate(const Maze *maze, const End *end, Path *path);
/* The closed outline of the corridor within one cell. */
void tubes_trace_floor(const Maze *maze, uint32_t cell, Path *path);
double tube_width(const Grid *grid, double door_width);

/* Where a line that enters a tunnel `aside` to the right of its middle comes within `gap` of the bridge. */
Point tunnel_stop(const Maze *maze, uint32_t cell, unsigned side, double aside, double gap);
