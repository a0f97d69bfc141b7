/* The figures of lessons. All are drawn about the grid's origin, in points. */
#pragma once

#include "figure/figure.h"

/* The whole of a lesson without walls, but for its markers. */
void lesson_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
/* A message's letters, over walls and a solution that are drawn already. */
void letters_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
/* The largest type in which every label fits its cell. */
double label_size(const Maze *maze, const Look *look, const Metrics *metrics);
