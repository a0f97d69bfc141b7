#include "output/text.h"

#include "maze/blocks.h"

static char *extend(GString *out, size_t by) {
    return g_string_set_size(out, out->len + by)->str + out->len - by;
}

static void append_line(GString *out, const uint8_t *exits, uint32_t columns, unsigned side,
                        const char pieces[2][4], char last) {
    char *at = extend(out, 3 * (size_t)columns + 2);
    for (uint32_t x = 0; x < columns; x++, at += 3)
        memcpy(at, pieces[exits[x] >> side & 1], 4);
    at[0] = last;
    at[1] = '\n';
}

void text_append_row(GString *out, const uint8_t *exits, uint32_t columns, bool is_last) {
    static const char ACROSS[2][4] = {"+--", "+  "}, DOWN[2][4] = {"|  ", "   "};
    append_line(out, exits, columns, NORTH, ACROSS, '+');
    append_line(out, exits, columns, WEST, DOWN, exits[columns - 1] & SIDE(EAST) ? ' ' : '|');
    if (is_last)
        append_line(out, exits, columns, SOUTH, ACROSS, '+');
}

static void append_squares(GString *out, const Maze *maze) {
    uint32_t columns = maze->grid->columns;
    g_autofree uint8_t *exits = g_malloc(columns);
    for (uint32_t y = 0; y < maze->grid->rows; y++) {
        for (uint32_t x = 0; x < columns; x++)
            exits[x] = (uint8_t)maze_exits(maze, y * columns + x);
        text_append_row(out, exits, columns, y + 1 == maze->grid->rows);
    }
}

static void append_blocks(GString *out, const Maze *maze, int frame, const char *open, const char *solid) {
    g_auto(Blocks) blocks = blocks_of(maze);
    for (int y = -frame; y < blocks.height + frame; y++) {
        for (int x = -frame; x < blocks.width + frame; x++)
            g_string_append(out, *block_at(&blocks, x, y) ? solid : open);
        g_string_append_c(out, '\n');
    }
}

static bool is_block(const Maze *maze) {
    return maze->recipe.grid == GRID_BLOCK;
}

static size_t line_length(const Maze *maze) {
    return is_block(maze) ? 2 * (size_t)maze->recipe.columns + 5 : 3 * (size_t)maze->recipe.columns + 2;
}

size_t text_offset(const Maze *maze, uint32_t cell) {
    size_t column = grid_column(maze->grid, cell), row = grid_row(maze->grid, cell);
    return (2 * row + 1) * line_length(maze) + (is_block(maze) ? 4 * column + 2 : 3 * column + 1);
}

/* Marks a cell, and its way out as far as the next cell or, through a gate, the edge of the text. */
static void mark(GString *out, const Maze *maze, uint32_t cell, unsigned side, bool to_edge) {
    ptrdiff_t line = (ptrdiff_t)line_length(maze), steps[] = {-line, 1, line, -1};
    ptrdiff_t at = (ptrdiff_t)text_offset(maze, cell) + (side == EAST);
    memset(out->str + text_offset(maze, cell), '*', 2);
    for (int count = side % 2 ? 2 : 1; side < MOST_SIDES && (to_edge || count > 0); count--) {
        at += steps[side];
        if (at < 0 || at >= (ptrdiff_t)out->len || out->str[at] == '\n')
            break;
        memset(out->str + at, '*', side % 2 ? 1 : 2);
    }
}

static void mark_end(GString *out, const Maze *maze, const End *end, bool solved, char letter) {
    if (solved)
        mark(out, maze, end->gate.cell, end->has_gate ? end->gate.side : MOST_SIDES, true);
    if (!end->has_gate)
        out->str[text_offset(maze, end->gate.cell)] = letter;
}

GString *text_draw(const Maze *maze, bool solved) {
    GString *out = g_string_new(NULL);
    if (is_block(maze))
        append_blocks(out, maze, 1, "  ", "##");
    else
        append_squares(out, maze);
    if (!maze_has_ends(maze))
        return out;
    for (uint32_t step = 1; solved && step < maze->solution_length; step++) {
        uint32_t cell = maze->solution[step - 1];
        mark(out, maze, cell, grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[step]), false);
    }
    mark_end(out, maze, &maze->start, solved, 'S');
    mark_end(out, maze, &maze->finish, solved, 'F');
    return out;
}

GBytes *bits_encode(const Maze *maze) {
    GString *out = g_string_new(NULL);
    append_blocks(out, maze, 0, "0", "1");
    return g_string_free_to_bytes(out);
}
