/* The link between two boxes has one label, which both of them read as an exit, unless the board is one-way.
 */
#include "kinds/lessons/retired_question_board.h"

#include "kinds/lessons/lesson.h"
#include "kinds/lessons/retired_sums.h"
#include "lists/answer_value.h"
#include "puzzle/material.h"

enum { QUESTION, ANSWER, FIRST_MISTAKE }; /* the items of a question's row */
enum { TRIES_A_LABEL = 40, FEWEST_ANSWERS_TO_SHARE = 3 };

typedef struct {
    Maze *maze;
    char ***rows; /* by cell; NULL at the finish */
    Random *random;
    bool by_value;
    bool is_one_way; /* so neighbours may well have one answer */
} Board;

static bool are_same(const Board *board, const char *one, const char *other) {
    return board->by_value ? answers_are_alike(one, other) : strcmp(one, other) == 0;
}

static bool box_has_exit(const Board *board, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell]) {
        const char *exit = board->maze->exit_labels[wall_of(cell, side)];
        if (exit && are_same(board, exit, label))
            return true;
    }
    return false;
}

static bool answers_box(const Board *board, uint32_t cell, const char *label) {
    return board->rows[cell] && are_same(board, board->rows[cell][ANSWER], label);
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
        bool may_share_an_answer = board->is_one_way || try >= 2 * TRIES_A_LABEL;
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

static bool set_questions(const Board *board) {
    Maze *maze = board->maze;
    maze->labels[maze->finish.gate.cell] = g_strdup("");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell] && !set_question(board, cell))
            return false;
    return true;
}

static bool set_shared_exits(const Board *board) {
    const Maze *maze = board->maze;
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

/* For a one-way exit: a side that is not one yet and, if it can be, that no exit comes in by. */
static unsigned free_side(const Board *board, uint32_t cell) {
    const Maze *maze = board->maze;
    uint32_t sides[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(board->random, sides, 4);
    unsigned chosen = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t wall = wall_of(cell, sides[i]);
        if (!(maze->grid->sides[cell] & SIDE(sides[i])) || maze->exit_labels[wall])
            continue;
        chosen = sides[i];
        uint32_t far_wall = grid_opposite(maze->grid, wall);
        if (!maze->exit_labels[far_wall] && wall_cell(far_wall) != maze->finish.gate.cell)
            break;
    }
    return chosen;
}

/* One of the box's own wrong answers or, failing those, the answer to another question. Or NULL. */
static const char *wrong_answer(const Board *board, uint32_t cell) {
    char **row = board->rows[cell];
    guint mistakes = g_strv_length(row) - FIRST_MISTAKE;
    guint first = mistakes ? random_below(board->random, mistakes) : 0;
    for (guint i = 0; i < mistakes; i++) {
        const char *label = row[FIRST_MISTAKE + (first + i) % mistakes];
        if (!answers_box(board, cell, label))
            return label;
    }
    const GPtrArray *questions = board->maze->recipe.material->questions;
    first = random_below(board->random, questions->len);
    for (guint i = 0; i < questions->len; i++) {
        char **other = questions->pdata[(first + i) % questions->len];
        if (!answers_box(board, cell, other[ANSWER]))
            return other[ANSWER];
    }
    return NULL;
}

static bool set_one_way_exits(const Board *board) {
    Maze *maze = board->maze;
    const Grid *grid = maze->grid;
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++) {
        uint32_t cell = maze->solution[step];
        unsigned side = grid_side_to(grid, cell, grid->sides[cell], maze->solution[step + 1]);
        maze->exit_labels[wall_of(cell, side)] = g_strdup(board->rows[cell][ANSWER]);
    }
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (!board->rows[cell])
            continue;
        const char *right = board->rows[cell][ANSWER];
        const char *wrong = wrong_answer(board, cell);
        if (!wrong)
            return false;
        if (!box_has_exit(board, cell, right))
            maze->exit_labels[wall_of(cell, free_side(board, cell))] = g_strdup(right);
        maze->exit_labels[wall_of(cell, free_side(board, cell))] = g_strdup(wrong);
    }
    return true;
}

static bool label_board(Board board, bool (*set_exits)(const Board *board)) {
    uint32_t count = board.maze->grid->cell_count;
    g_autofree char ***rows = g_new0(char **, count);
    board.rows = rows;
    board.maze->exit_labels = g_new0(char *, wall_of(count, 0));
    bool is_done = set_questions(&board) && set_exits(&board);
    for (uint32_t cell = 0; cell < count; cell++)
        g_strfreev(rows[cell]);
    return is_done;
}

static bool question_board_label(Maze *maze, Random *random) {
    return label_board((Board){maze, .random = random}, set_shared_exits);
}

static bool question_board_label_by_value(Maze *maze, Random *random) {
    return label_board((Board){maze, .random = random, .by_value = true}, set_shared_exits);
}

static bool question_board_label_one_way(Maze *maze, Random *random) {
    return label_board((Board){maze, .random = random, .by_value = true, .is_one_way = true},
                       set_one_way_exits);
}

/* A longer one would trap itself too often on a large board. */
static uint32_t route_length(const Recipe *recipe) {
    int longest = MIN(lesson_longest_route(recipe), recipe->columns * recipe->rows / 2 + 6);
    return (uint32_t)MAX(recipe->rows, longest);
}

static guint count_spellings(const Material *material) {
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < material->questions->len; i++)
        for (char **answer = (char **)material->questions->pdata[i] + 1; *answer; answer++)
            g_hash_table_add(answers, *answer);
    return g_hash_table_size(answers);
}

/* A box with three links needs three answers. */
static bool may_share_links(const Recipe *recipe) {
    return recipe->columns * recipe->rows == 4 ||
           count_spellings(recipe->material) >= FEWEST_ANSWERS_TO_SHARE;
}

/* A board that is labelled by spelling and passes the proof is the one that its ID has always stood for. The
 * other ways are for lists that give none. */
Maze *retired_question_board_make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {route_length(recipe), .label = question_board_label,
                           .cure = "widen the range, or give questions with more answers"};
    if (!recipe->material)
        return lesson_make(recipe, grid, &method, report);
    if (may_share_links(recipe)) {
        g_auto(Report) ignored = {0};
        Maze *maze = lesson_make(recipe, grid, &method, &ignored);
        method.label = question_board_label_by_value;
        if (!maze)
            maze = lesson_make(recipe, grid, &method, &ignored);
        if (maze)
            return maze;
    }
    method.label = question_board_label_one_way;
    return lesson_make(recipe, grid, &method, report);
}
