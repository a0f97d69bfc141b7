/* A quick key's letters in their cells, and the blanks for its code below the maze. */
#pragma once

#include "figure/look.h"

#define LEAST_CODE_TYPE 7.0

/* 0 if the maze has none to show, as is the next. `above` is what the rest of the figure takes up. */
double quick_key_blanks_height(const Maze *maze, const Look *look, Box above);
double quick_key_type_size(const Maze *maze, const Look *look, const Metrics *metrics);
void quick_key_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
