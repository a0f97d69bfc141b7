/* Square and block mazes as characters. */
#pragma once

#include "maze/maze.h"

GString *text_draw(const Maze *maze, bool solved);
/* Where the first of a cell's two characters is in that text. */
size_t text_offset(const Maze *maze, uint32_t cell);
/* The same text, a row of a square maze at a time. */
void text_append_row(GString *out, const uint8_t *exits, uint32_t columns, bool is_last);

/* A block maze, a row to a line: 1 for a wall and 0 for an open block. */
GBytes *bits_encode(const Maze *maze);
