/* Rectangular mazes as characters. */
#pragma once

#include "puzzle/text_form.h"

/* For a maze whose kind has a TextForm. */
GString *text_draw(const Maze *maze, bool solved);
/* Where the first of a cell's two characters is in that text. */
size_t text_offset(const Maze *maze, uint32_t cell);
