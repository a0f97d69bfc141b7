/* A rectangular maze as characters. Every cell is two characters wide, on every other line. */
#pragma once

#include "maze/maze.h"

typedef struct TextForm {
    void (*append_walls)(const Maze *maze, GString *out);
    int per_column,
        frame_columns;       /* a line has this many characters for each of the size's columns, and more */
    int per_row, frame_rows; /* the same for lines */
    int first_cell;          /* the character of a line at which its first cell begins */
} TextForm;

/* Drawn with +, - and |. */
extern const TextForm SQUARE_TEXT;
/* The same, a row at a time. */
void text_append_row(GString *out, const uint8_t *exits, uint32_t columns, bool is_last);
