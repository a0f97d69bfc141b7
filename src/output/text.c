#include "output/text.h"

#include "puzzle/kind.h"

/* With its newline. */
static size_t line_length(const Maze *maze) {
    const TextForm *form = maze->recipe.kind->text;
    return (size_t)form->per_column * maze->recipe.columns + form->frame_columns + 1;
}

size_t text_offset(const Maze *maze, uint32_t cell) {
    const TextForm *form = maze->recipe.kind->text;
    size_t line = 2 * (size_t)grid_row(maze->grid, cell) + 1;
    size_t column = (size_t)grid_column(maze->grid, cell) * TILINGS[maze->recipe.grid].span;
    return line * line_length(maze) + column * form->per_column + form->first_cell;
}

static void mark_cell(GString *out, const Maze *maze, uint32_t cell) {
    memset(out->str + text_offset(maze, cell), '*', 2);
}

/* Marks the way out of a cell as far as the next cell or, through a gate, the edge of the text. */
static void mark_exit(GString *out, const Maze *maze, uint32_t cell, unsigned side, bool is_gate) {
    ptrdiff_t line = (ptrdiff_t)line_length(maze);
    const ptrdiff_t steps[] = {[NORTH] = -line, [EAST] = 1, [SOUTH] = line, [WEST] = -1};
    bool is_sideways = side == EAST || side == WEST;
    int step_count = is_sideways ? 2 : 1;

    ptrdiff_t at = (ptrdiff_t)text_offset(maze, cell);
    if (side == EAST)
        at++;
    for (int step = 0; is_gate || step < step_count; step++) {
        at += steps[side];
        if (at < 0 || at >= (ptrdiff_t)out->len || out->str[at] == '\n')
            break;
        memset(out->str + at, '*', is_sideways ? 1 : 2);
    }
}

static void mark_solution(GString *out, const Maze *maze) {
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        uint32_t cell = maze->solution[step];
        mark_cell(out, maze, cell);
        if (step + 1 == maze->solution_length)
            break;
        unsigned side = grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[step + 1]);
        mark_exit(out, maze, cell, side, false);
    }
}

static void mark_end(GString *out, const Maze *maze, const End *end, bool solved, char letter) {
    if (!end->has_gate)
        out->str[text_offset(maze, end->gate.cell)] = letter;
    else if (solved)
        mark_exit(out, maze, end->gate.cell, end->gate.side, true);
}

GString *text_draw(const Maze *maze, bool solved) {
    GString *out = g_string_new(NULL);
    maze->recipe.kind->text->append_walls(maze, out);
    if (!maze_has_ends(maze))
        return out;
    if (solved)
        mark_solution(out, maze);
    mark_end(out, maze, &maze->start, solved, 'S');
    mark_end(out, maze, &maze->finish, solved, 'F');
    return out;
}
