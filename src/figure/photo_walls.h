/* Walls that swell and thin, so that from a step away the maze is a photo. */
#pragma once

#include "figure/look.h"
#include "grid/kinds.h"

enum { MOST_PHOTO_CELLS = 1000000 };

/* An answer has plain walls, to set off its solution. */
static inline bool draws_photo(const Look *look) {
    return look->photo && !look->as_answer;
}

/* The width of a cell that leaves corridors `clear`, with room beside them for the walls to shade. It decides
 * the size of mazes, and so must not change. */
double photo_cell_width(GridKind grid, double clear);
/* The narrowest gap that the walls leave on a grid, where a cell is `scale` wide. It is `wanted` or more,
 * unless that would leave no room to shade. */
double photo_clear(GridKind grid, double scale, double wanted);
/* Sets the thinnest wall, the border and the narrowest gap, for the scale that `metrics` has. */
void photo_measure(const Maze *maze, const Look *look, Metrics *metrics);
/* The inner walls. */
void photo_walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      Paint paint);
