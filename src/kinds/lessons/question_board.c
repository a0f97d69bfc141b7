/* The link between two boxes has one label, which both of them read as an exit. */
#include "kinds/lessons/question_board.h"

#include "kinds/lessons/sums.h"
#include "puzzle/material.h"

enum { QUESTION, ANSWER, FIRST_MISTAKE }; /* the items of a question's row */
enum { TRIES_A_LABEL = 40 };

typedef struct {
    Maze *maze;
    char ***rows; /* by cell; NULL at the finish */
    Random *random;
} Board;

static bool box_has_exit(const Board *board, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell])
        if (g_strcmp0(board->maze->exit_labels[wall_of(cell, side)], label) == 0)
            return true;
    return false;
}

static bool answers_box(const Board *board, uint32_t cell, const char *label) {
    return board->rows[cell] && strcmp(board->rows[cell][ANSWER], label) == 0;
}

/* Refuses a label that either box has already, or that would answer the box beyond by accident. */
static bool set_exit(const Board *board, uint32_t cell, unsigned side, const char *label) {
    Maze *maze = board->maze;
    uint32_t wall = wall_of(cell, side);
    uint32_t far_wall = grid_opposite(maze->grid, wall);
    uint32_t beyond = wall_cell(far_wall);
    if (maze->exit_labels[wall] || box_has_exit(board, cell, label) || box_has_exit(board, beyond, label) ||
        answers_box(board, beyond, label))
        return false;
    maze->exit_labels[wall] = g_strdup(label);
    maze->exit_labels[far_wall] = g_strdup(label);
    return true;
}

static char **random_question(const Board *board) {
    const Material *material = board->maze->recipe.material;
    if (!material)
        return sum_new(&board->maze->recipe, board->random);
    return g_strdupv(material->questions->pdata[random_below(board->random, material->questions->len)]);
}

static bool is_asked_before(const Board *board, uint32_t cell, const char *question) {
    for (uint32_t earlier = 0; earlier < cell; earlier++)
        if (g_strcmp0(board->maze->labels[earlier], question) == 0)
            return true;
    return false;
}

static bool answers_a_neighbour(const Board *board, uint32_t cell, const char *answer) {
    const Grid *grid = board->maze->grid;
    FOR_EACH_SIDE (side, grid->sides[cell])
        if (answers_box(board, grid_next(grid, cell, side), answer))
            return true;
    return false;
}

/* It grows less choosy as tries fail: a sum may come again once the range has run out of them. */
static bool set_question(const Board *board, uint32_t cell) {
    for (int try = 0; try < 10 * TRIES_A_LABEL; try++) {
        g_auto(GStrv) row = random_question(board);
        bool may_repeat = try >= TRIES_A_LABEL && !board->maze->recipe.material;
        bool may_share_an_answer = try >= 2 * TRIES_A_LABEL;
        if (!may_repeat && is_asked_before(board, cell, row[QUESTION]))
            continue;
        if (!may_share_an_answer && answers_a_neighbour(board, cell, row[ANSWER]))
            continue;
        board->maze->labels[cell] = g_strdup(row[QUESTION]);
        board->rows[cell] = g_steal_pointer(&row);
        return true;
    }
    return false;
}

/* One of the box's likely mistakes or, failing those, the answer to another question. */
static bool set_wrong_exit(const Board *board, uint32_t cell, unsigned side) {
    guint mistakes = board->rows[cell] ? g_strv_length(board->rows[cell]) - FIRST_MISTAKE : 0;
    for (int try = 0; try < TRIES_A_LABEL; try++) {
        g_auto(GStrv) other = random_question(board);
        const char *label = other[ANSWER];
        if (mistakes && try < TRIES_A_LABEL / 2)
            label = board->rows[cell][FIRST_MISTAKE + random_below(board->random, mistakes)];
        if (!answers_box(board, cell, label) && set_exit(board, cell, side, label))
            return true;
    }
    return false;
}

static bool set_wrong_exits(const Board *board, uint32_t cell) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell])
        if (!board->maze->exit_labels[wall_of(cell, side)] && !set_wrong_exit(board, cell, side))
            return false;
    return true;
}

static bool set_right_exits(const Board *board) {
    const Maze *maze = board->maze;
    const Grid *grid = maze->grid;
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++) {
        uint32_t cell = maze->solution[step];
        unsigned side = grid_side_to(grid, cell, grid->sides[cell], maze->solution[step + 1]);
        if (!set_exit(board, cell, side, board->rows[cell][ANSWER]))
            return false;
    }
    /* A box off the route gets its answer too where it can, so that a wrong turn does not show at once. */
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (!board->rows[cell])
            continue;
        FOR_EACH_SIDE (side, grid->sides[cell])
            set_exit(board, cell, side, board->rows[cell][ANSWER]);
    }
    return true;
}

static bool label_board(const Board *board) {
    Maze *maze = board->maze;
    maze->labels[maze->finish.gate.cell] = g_strdup("");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell] && !set_question(board, cell))
            return false;
    if (!set_right_exits(board))
        return false;
    /* The route's boxes go first, so that their wrong exits are their own likely mistakes. */
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++)
        if (!set_wrong_exits(board, maze->solution[step]))
            return false;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!set_wrong_exits(board, cell))
            return false;
    return true;
}

bool question_board_label(Maze *maze, Random *random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree char ***rows = g_new0(char **, count);
    maze->exit_labels = g_new0(char *, wall_of(count, 0));
    bool is_done = label_board(&(Board){maze, rows, random});
    for (uint32_t cell = 0; cell < count; cell++)
        g_strfreev(rows[cell]);
    return is_done;
}
