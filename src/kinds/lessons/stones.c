#include "kinds/lessons/stones.h"

#include "kinds/lessons/lesson.h"

enum { ROUTE_PERCENT = 33, STRAY_MEMBER_PERCENT = 25, TRIES_A_CELL = 6 };

/* Labels in a shuffled order, so that all come up before any comes again. */
typedef struct {
    const GPtrArray *labels;
    uint32_t *order;
    uint32_t dealt;
} Deck;

void stones_add(GPtrArray *list, char *label, int copies) {
    for (int i = 0; i < copies; i++)
        g_ptr_array_add(list, g_strdup(label));
    g_free(label);
}

static Deck deck_new(const GPtrArray *labels) {
    Deck deck = {labels, g_new(uint32_t, labels->len)};
    for (uint32_t i = 0; i < labels->len; i++)
        deck.order[i] = i;
    return deck;
}

static void deck_clear(Deck *deck) {
    g_free(deck->order);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deck, deck_clear)

static const char *deal(Deck *deck, Random *random) {
    uint32_t place = deck->dealt++ % deck->labels->len;
    if (place == 0)
        random_shuffle(random, deck->order, deck->labels->len);
    return deck->labels->pdata[deck->order[place]];
}

static void deal_to(Maze *maze, uint32_t cell, Deck *deck, Random *random) {
    const char *label = deal(deck, random);
    for (int try = 1; try < TRIES_A_CELL && repeats_a_neighbour(maze, cell, label); try++)
        label = deal(deck, random);
    maze->labels[cell] = g_strdup(label);
}

static bool is_stone(const Maze *maze G_GNUC_UNUSED, const void *is_member, uint32_t decoy G_GNUC_UNUSED,
                     uint32_t next) {
    return ((const bool *)is_member)[next];
}

static bool has_member_off_route(const Maze *maze, const uint32_t *steps, const bool *is_member,
                                 uint32_t decoy) {
    FOR_EACH_SIDE (side, maze->grid->sides[decoy]) {
        uint32_t next = grid_next(maze->grid, decoy, side);
        if (is_member[next] && steps[next] == NO_CELL)
            return true;
    }
    return false;
}

/* Wherever a wrong turn has nowhere to lead yet, and by chance elsewhere. */
static bool should_be_member(const Maze *maze, const uint32_t *steps, const bool *is_member, uint32_t cell,
                             Random *random) {
    if (touches_route(maze, steps, cell))
        return false;
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t decoy = grid_next(maze->grid, cell, side);
        if (touches_route(maze, steps, decoy) && !has_member_off_route(maze, steps, is_member, decoy))
            return true;
    }
    return random_chance(random, STRAY_MEMBER_PERCENT);
}

static int label_board(Maze *maze, const void *context, Random *random) {
    const Stones *stones = context;
    g_auto(Deck) members = deck_new(stones->members);
    g_auto(Deck) others = deck_new(stones->others);
    g_autofree uint32_t *steps = route_steps(maze);
    g_autofree bool *is_member = g_new0(bool, maze->grid->cell_count);
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        is_member[maze->solution[step]] = true;
        deal_to(maze, maze->solution[step], &members, random);
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (steps[cell] != NO_CELL)
            continue;
        is_member[cell] = should_be_member(maze, steps, is_member, cell, random);
        deal_to(maze, cell, is_member[cell] ? &members : &others, random);
    }
    return count_giveaways(maze, is_stone, is_member);
}

Maze *stones_make(const Recipe *recipe, Grid *grid, GatherStones gather, Report *report) {
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    Stones stones = {members, others};
    Random random = recipe_random(recipe, STREAM_LABELS, 1);
    gather(recipe, &stones, &random);
    if (members->len == 0 || others->len == 0) {
        Diagnostic *error =
            report_blame(report, recipe->most ? "range" : "lesson", "%s has %s here",
                         recipe->kind->description, members->len ? "no decoys" : "nothing to step on");
        diagnostic_hint(error, recipe->most ? "use a wider range" : "give another text");
        return NULL;
    }
    RouteShape route = {lesson_route_share(recipe, ROUTE_PERCENT), .keeps_apart = true};
    return board_make(recipe, grid, &(BoardMethod){route, label_board, &stones}, report);
}
