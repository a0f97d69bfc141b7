/* Boxes with questions. The link between two boxes has one label, which both of them read as an exit. */
#include "lesson/makers.h"

#include <string.h>

enum { QUESTION, ANSWER, FIRST_MISTAKE, TRIES_A_LABEL = 40 };

typedef struct {
    Maze *maze;
    char ***rows; /* by cell; NULL at the finish */
    Random *random;
} Board;

static bool box_has(const Board *board, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell])
        if (g_strcmp0(board->maze->exit_labels[wall_of(cell, side)], label) == 0)
            return true;
    return false;
}

static bool answers(const Board *board, uint32_t cell, const char *label) {
    return board->rows[cell] && strcmp(board->rows[cell][ANSWER], label) == 0;
}

/* Refuses a label that either box has already, or that would answer the box beyond by accident. */
static bool set_exit(const Board *board, uint32_t cell, unsigned side, const char *label) {
    Maze *maze = board->maze;
    uint32_t wall = wall_of(cell, side), other = grid_opposite(maze->grid, wall);
    if (maze->exit_labels[wall] || box_has(board, cell, label) || box_has(board, wall_cell(other), label) ||
        answers(board, wall_cell(other), label))
        return false;
    maze->exit_labels[wall] = g_strdup(label);
    maze->exit_labels[other] = g_strdup(label);
    return true;
}

static char **draw_question(const Board *board) {
    const Material *material = board->maze->recipe.material;
    return material
               ? g_strdupv(material->questions->pdata[random_below(board->random, material->questions->len)])
               : sum_new(&board->maze->recipe, board->random);
}

/* A question is repeated only when the range has run out of them, and never one of the teacher's own. */
static bool pose(const Board *board, uint32_t cell) {
    const Grid *grid = board->maze->grid;
    for (int try = 0; try < 10 * TRIES_A_LABEL; try++) {
        g_auto(GStrv) row = draw_question(board);
        bool suits = true;
        for (uint32_t other = 0; other < cell && (try < TRIES_A_LABEL || board->maze->recipe.material);
             other++)
            suits &= g_strcmp0(board->maze->labels[other], row[QUESTION]) != 0;
        FOR_EACH_SIDE (side, try < 2 * TRIES_A_LABEL ? grid->sides[cell] : 0)
            suits &= !answers(board, grid_next(grid, cell, side), row[ANSWER]);
        if (suits) {
            board->maze->labels[cell] = g_strdup(row[QUESTION]);
            board->rows[cell] = g_steal_pointer(&row);
            return true;
        }
    }
    return false;
}

/* One of the box's likely mistakes or, failing those, the answer to another question. */
static bool set_wrong_exit(const Board *board, uint32_t cell, unsigned side) {
    guint mistakes = board->rows[cell] ? g_strv_length(board->rows[cell]) - FIRST_MISTAKE : 0;
    for (int try = 0; try < TRIES_A_LABEL; try++) {
        g_auto(GStrv) other = draw_question(board);
        const char *label = mistakes && try < TRIES_A_LABEL / 2
                                ? board->rows[cell][FIRST_MISTAKE + random_below(board->random, mistakes)]
                                : other[ANSWER];
        if (!answers(board, cell, label) && set_exit(board, cell, side, label))
            return true;
    }
    return false;
}

static bool fill_exits(const Board *board, uint32_t cell) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell])
        if (!board->maze->exit_labels[wall_of(cell, side)] && !set_wrong_exit(board, cell, side))
            return false;
    return true;
}

static bool label_board(const Board *board) {
    Maze *maze = board->maze;
    const Grid *grid = maze->grid;
    maze->labels[maze->finish.gate.cell] = g_strdup("");
    bool sound = true;
    for (uint32_t cell = 0; sound && cell < grid->cell_count; cell++)
        sound = maze->labels[cell] || pose(board, cell);
    for (uint32_t step = 0; sound && step + 1 < maze->solution_length; step++) {
        uint32_t cell = maze->solution[step];
        sound = set_exit(board, cell, grid_side_to(grid, cell, grid->sides[cell], maze->solution[step + 1]),
                         board->rows[cell][ANSWER]);
    }
    /* A box off the route gets its right answer too where it can, so that a wrong turn does not show at once.
     */
    for (uint32_t cell = 0; sound && cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, board->rows[cell] ? grid->sides[cell] : 0)
            set_exit(board, cell, side, board->rows[cell][ANSWER]);
    for (uint32_t step = 0; sound && step + 1 < maze->solution_length; step++)
        sound = fill_exits(board, maze->solution[step]);
    for (uint32_t cell = 0; sound && cell < grid->cell_count; cell++)
        sound = fill_exits(board, cell);
    return sound;
}

bool label_questions(Maze *maze, Random *random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree char ***rows = g_new0(char **, count);
    maze->exit_labels = g_new0(char *, (size_t)count *MOST_SIDES);
    bool sound = label_board(&(Board){maze, rows, random});
    for (uint32_t cell = 0; cell < count; cell++)
        g_strfreev(rows[cell]);
    return sound;
}
