#include "puzzle/text_form.h"

enum { CELL_WIDTH = 3 };

/* `pieces` has a cell's characters for when the side is closed, and for when it is open. */
static void append_line(GString *out, const uint8_t *exits, uint32_t columns, unsigned side,
                        const char pieces[2][CELL_WIDTH + 1], char last) {
    size_t start = out->len;
    g_string_set_size(out, start + CELL_WIDTH * (size_t)columns + 2);
    char *at = out->str + start;
    for (uint32_t x = 0; x < columns; x++) {
        memcpy(at, pieces[exits[x] >> side & 1], CELL_WIDTH + 1); /* four bytes are one store */
        at += CELL_WIDTH;
    }
    at[0] = last;
    at[1] = '\n';
}

void text_append_row(GString *out, const uint8_t *exits, uint32_t columns, bool is_last) {
    static const char ACROSS[2][CELL_WIDTH + 1] = {"+--", "+  "};
    static const char DOWN[2][CELL_WIDTH + 1] = {"|  ", "   "};
    append_line(out, exits, columns, NORTH, ACROSS, '+');
    append_line(out, exits, columns, WEST, DOWN, exits[columns - 1] & SIDE(EAST) ? ' ' : '|');
    if (is_last)
        append_line(out, exits, columns, SOUTH, ACROSS, '+');
}

static void append_squares(const Maze *maze, GString *out) {
    uint32_t columns = maze->grid->columns;
    g_autofree uint8_t *exits = g_malloc(columns);
    for (uint32_t y = 0; y < maze->grid->rows; y++) {
        for (uint32_t x = 0; x < columns; x++)
            exits[x] = (uint8_t)maze_exits(maze, y * columns + x);
        text_append_row(out, exits, columns, y + 1 == maze->grid->rows);
    }
}

const TextForm SQUARE_TEXT = {append_squares, .per_column = CELL_WIDTH, .frame_columns = 1,
                              .per_row = 2,   .frame_rows = 1,          .first_cell = 1};
