#include "kinds/lessons/question_board.h"

#include "base/cancel.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/question_deck.h"
#include "kinds/lessons/question_trails.h"
#include "lists/answer_value.h"

enum {
    CARDS_A_BOX = 3,
    FEWEST_ANSWERS_TO_SHARE = 5,
    STRICT_TRIES = 10, /* in which no wrong turn may give itself away */
    MOST_STRICT_BOXES = 42,
    SHARED_TRIES = 60,
    ONE_WAY_TRIES = 20,
};

typedef struct {
    Maze *maze;
    bool is_one_way;
    Random *random;
    GPtrArray *deck;
    guint dealt;          /* the deck's first cards */
    const uint32_t *next; /* by cell: where its answer leads */
    char ***cards;        /* by cell; NULL at the finish */
} Board;

static unsigned right_side(const Board *board, uint32_t cell) {
    const Grid *grid = board->maze->grid;
    return grid_side_to(grid, cell, grid->sides[cell], board->next[cell]);
}

/* Whether the box could not have this on one more of its exits. */
static bool is_taken(const Board *board, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell]) {
        const char *exit = board->maze->exit_labels[wall_of(cell, side)];
        if (exit && answers_are_alike(exit, label))
            return true;
    }
    return false;
}

/* Refuses a label that is on another exit of the box or, where the link is shared, of the box beyond. */
static bool set_exit(const Board *board, uint32_t cell, unsigned side, const char *label) {
    Maze *maze = board->maze;
    uint32_t far_wall = grid_opposite(maze->grid, wall_of(cell, side));
    if (is_taken(board, cell, label) || (!board->is_one_way && is_taken(board, wall_cell(far_wall), label)))
        return false;
    maze->exit_labels[wall_of(cell, side)] = g_strdup(label);
    if (!board->is_one_way)
        maze->exit_labels[far_wall] = g_strdup(label);
    return true;
}

static void give_card(Board *board, uint32_t cell, guint index) {
    void **cards = board->deck->pdata;
    board->cards[cell] = cards[index];
    board->maze->labels[cell] = g_strdup(board->cards[cell][QUESTION]);
    cards[index] = cards[board->dealt];
    cards[board->dealt++] = board->cards[cell];
}

/* Gives the box the first card whose answer can go on its right exit. */
static bool deal(Board *board, uint32_t cell) {
    for (guint i = board->dealt; i < board->deck->len; i++)
        if (set_exit(board, cell, right_side(board, cell), ((char **)board->deck->pdata[i])[ANSWER])) {
            give_card(board, cell, i);
            return true;
        }
    return false;
}

/* The deck has their cards at its front. */
static bool deal_twins(Board *board) {
    for (uint32_t cell = 0; cell < board->maze->grid->cell_count; cell++) {
        uint32_t twin = board->next[cell];
        if (twin <= cell || board->next[twin] != cell)
            continue;
        give_card(board, cell, board->dealt);
        give_card(board, twin, board->dealt);
        if (!set_exit(board, cell, right_side(board, cell), board->cards[cell][ANSWER]))
            return false;
    }
    return true;
}

static bool deal_all(Board *board) {
    Maze *maze = board->maze;
    maze->labels[maze->finish.gate.cell] = g_strdup("");
    if (!board->is_one_way && !deal_twins(board))
        return false;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell] && !deal(board, cell))
            return false;
    return true;
}

/* One of the box's own mistakes, the most telling first; or, failing those, another question's answer. */
static bool set_wrong_exit(const Board *board, uint32_t cell, unsigned side) {
    char **card = board->cards[cell];
    guint mistakes = g_strv_length(card) - FIRST_MISTAKE;
    guint first = mistakes && random_chance(board->random, 35) ? random_below(board->random, mistakes) : 0;
    for (guint i = 0; i < mistakes; i++)
        if (set_exit(board, cell, side, card[FIRST_MISTAKE + (first + i) % mistakes]))
            return true;
    const GPtrArray *deck = board->deck;
    first = random_below(board->random, deck->len);
    for (guint i = 0; i < deck->len; i++)
        if (set_exit(board, cell, side, ((char **)deck->pdata[(first + i) % deck->len])[ANSWER]))
            return true;
    return false;
}

static unsigned blank_sides(const Board *board, uint32_t cell) {
    unsigned sides = 0;
    FOR_EACH_SIDE (side, board->maze->grid->sides[cell])
        if (!board->maze->exit_labels[wall_of(cell, side)])
            sides |= SIDE(side);
    return sides;
}

static bool set_shared_exits(const Board *board, uint32_t cell) {
    FOR_EACH_SIDE (side, blank_sides(board, cell))
        if (!set_wrong_exit(board, cell, side))
            return false;
    return true;
}

/* One wrong exit, by one of these sides: if it can be, not to the finish, nor to a box that leads here. */
static bool set_arrow(const Board *board, uint32_t cell, unsigned sides) {
    const Maze *maze = board->maze;
    uint32_t order[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(board->random, order, 4);
    unsigned chosen = 0;
    for (int i = 0; i < 4; i++) {
        if (!(sides & SIDE(order[i])))
            continue;
        chosen = order[i];
        uint32_t far_wall = grid_opposite(maze->grid, wall_of(cell, chosen));
        if (!maze->exit_labels[far_wall] && wall_cell(far_wall) != maze->finish.gate.cell)
            break;
    }
    return set_wrong_exit(board, cell, chosen);
}

/* The route's boxes go first, so that their wrong exits are their own mistakes. */
static bool set_wrong_exits(const Board *board) {
    const Maze *maze = board->maze;
    uint32_t last = maze->solution_length - 1;
    for (uint32_t step = 0; step < last; step++) {
        uint32_t cell = maze->solution[step];
        if (!(board->is_one_way ? set_arrow(board, cell, route_wrong_sides(maze, step))
                                : set_shared_exits(board, cell)))
            return false;
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (route_has_passed(maze, last, cell))
            continue;
        if (!(board->is_one_way ? set_arrow(board, cell, blank_sides(board, cell))
                                : set_shared_exits(board, cell)))
            return false;
    }
    return true;
}

static Maze *try_board(const Recipe *recipe, Grid *grid, int try, Random *random) {
    uint32_t count = grid->cell_count;
    bool is_one_way = try >= SHARED_TRIES;
    bool may_give_away = try % SHARED_TRIES >= STRICT_TRIES || count > MOST_STRICT_BOXES;
    g_autoptr(GPtrArray) deck = question_deck_new(recipe, CARDS_A_BOX * count, random);
    bool may_share = count == 4 || question_deck_count_answers(deck) >= FEWEST_ANSWERS_TO_SHARE;
    if (deck->len + 1 < count || (!is_one_way && !may_share))
        return NULL;
    g_autoptr(Maze) maze = maze_new_board(recipe, grid);
    guint twins = is_one_way ? count : question_deck_pair(deck, 1 + count / 8);
    g_autofree uint32_t *next = question_trails_lay(maze, twins, may_give_away, random);
    if (!next)
        return NULL;
    maze->exit_labels = g_new0(char *, wall_of(count, 0));
    g_autofree char ***cards = g_new0(char **, count);
    Board board = {maze, is_one_way, random, deck, .next = next, .cards = cards};
    bool is_sound = deal_all(&board) && set_wrong_exits(&board) && !recipe->kind->prove(maze);
    return is_sound ? g_steal_pointer(&maze) : NULL;
}

Maze *question_board_make(const Recipe *recipe, Grid *grid, Report *report) {
    Random random = recipe_random(recipe, STREAM_LABELS, 0);
    for (int try = 0; try < SHARED_TRIES + ONE_WAY_TRIES; try++) {
        Maze *maze = try_board(recipe, grid, try, &random);
        if (maze || cancelled())
            return maze;
    }
    diagnostic_hint(
        report_blame(report, "lesson",
                     "this lesson cannot be made with exactly one route: too few of its labels differ"),
        "widen the range, or give questions with more answers");
    return NULL;
}

/* No exit leaves the finish of a one-way board. */
bool question_board_is_one_way(const Maze *maze) {
    uint32_t finish = maze->finish.gate.cell;
    FOR_EACH_SIDE (side, maze->grid->sides[finish])
        if (maze->exit_labels[wall_of(finish, side)])
            return false;
    return true;
}
