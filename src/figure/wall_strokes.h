/* The walls of any grid as long strokes, in cell widths. */
#pragma once

#include "maze/maze.h"

typedef enum { WALLS_INNER = 1, WALLS_BORDER = 2, WALLS_ALL = 3 } WallSet;

/* An Edge for each wall in the set, between the grid's corners. */
GArray *wall_strokes_edges(const Maze *maze, WallSet set);
/* With `rounded`, a corner at which only two walls meet is a curve. With WALLS_ALL the strokes are the
 * fewest possible. */
void wall_strokes_trace(const Maze *maze, WallSet set, bool rounded, Path *path);
