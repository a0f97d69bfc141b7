/* Where a maze's marks go, and how large they are. symbols.h says what they look like. */
#pragma once

#include "figure/symbols.h"

Symbol symbol_of_mark(const Maze *maze, const CellMark *mark);
/* The most that one could have in this cell, in points. */
double mark_width_in(const Maze *maze, const Look *look, const Metrics *metrics, uint32_t cell);
/* That of the smallest, in points. It reads the scale and the wall's width. */
double marks_width(const Maze *maze, const Look *look, const Metrics *metrics);
void marks_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
/* The size of the type in their letters. */
double marks_label_size(const Maze *maze, const Look *look, const Metrics *metrics);
