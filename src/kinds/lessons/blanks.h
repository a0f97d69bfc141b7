/* The lines on which a pupil writes a message's letters. In an answer they are filled in. */
#pragma once

#include "figure/look.h"

/* They are centred below `above`. */
void blanks_draw(Drawing *drawing, const Maze *maze, const Look *look, Box above);
double blanks_height(const Maze *maze, const Look *look, Box above);
