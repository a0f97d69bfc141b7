#include "maze/swaps.h"

#include "base/cancel.h"
#include "maze/score.h"

enum {
    MOST_IMPROVEMENTS = 1000, /* past this the score rises, but the maze gets no harder to solve */
    MOST_TRIES = 8000,
    MOST_TRIES_IN_VAIN = 1500, /* since the last improvement */
    PLATEAU_TRIES = 150,       /* after so many in vain, a swap that makes no difference is kept too */
    MOST_CELLS_SCORED = 100000000,
};

typedef struct {
    uint32_t opens, closes; /* walls */
} Swap;

typedef struct {
    Maze *maze;
    Scorer scorer;
    Random random;
    uint32_t longest_route; /* that a swap may leave */
    uint8_t *homeward;      /* the search's, for the maze as it was last kept */
    uint32_t *way;          /* filled by list_way */
    bool *is_ancestor;      /* all false, except within list_way */
} Swapper;

static bool is_root(const Swapper *swapper, uint32_t cell) {
    return swapper->homeward[cell] == AT_ROOT;
}

static uint32_t parent_of(const Swapper *swapper, uint32_t cell) {
    return grid_next(swapper->maze->grid, cell, swapper->homeward[cell]);
}

static void mark_ancestors(const Swapper *swapper, uint32_t cell, bool mark) {
    for (; !is_root(swapper, cell); cell = parent_of(swapper, cell))
        swapper->is_ancestor[cell] = mark;
}

/* Lists the passages between two cells, by going from each toward the root as far as the cell where the two
 * ways meet. Gives their number. */
static uint32_t list_way(const Swapper *swapper, uint32_t one, uint32_t other) {
    uint32_t count = 0;
    mark_ancestors(swapper, one, true);
    uint32_t fork = other;
    for (; !is_root(swapper, fork) && !swapper->is_ancestor[fork]; fork = parent_of(swapper, fork))
        swapper->way[count++] = wall_of(fork, swapper->homeward[fork]);
    for (uint32_t cell = one; cell != fork; cell = parent_of(swapper, cell)) {
        swapper->is_ancestor[cell] = false;
        swapper->way[count++] = wall_of(cell, swapper->homeward[cell]);
    }
    mark_ancestors(swapper, fork, false);
    return count;
}

/* A tunnel, or a passage at a cell whose sides weaving has changed. */
static bool is_part_of_crossing(const Grid *grid, uint32_t wall) {
    if (!grid->base)
        return false;
    uint32_t cell = wall_cell(wall);
    uint32_t next = grid_cell_behind(grid, wall);
    return grid_is_tunnel(grid, cell, wall_side(wall)) || grid->sides[cell] != grid->base->sides[cell] ||
           grid->sides[next] != grid->base->sides[next];
}

/* Among the cells on either side of the two walls. */
static int dead_ends_at(const Maze *maze, Swap swap) {
    const uint32_t cells[] = {wall_cell(swap.opens), grid_cell_behind(maze->grid, swap.opens),
                              wall_cell(swap.closes), grid_cell_behind(maze->grid, swap.closes)};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        if (side_count(maze->open[cells[i]]) <= 1)
            count++;
    return count;
}

static void apply(Maze *maze, Swap swap) {
    maze_set_side(maze, wall_cell(swap.opens), wall_side(swap.opens), true);
    maze_set_side(maze, wall_cell(swap.closes), wall_side(swap.closes), false);
}

static void undo(Maze *maze, Swap swap) {
    apply(maze, (Swap){.opens = swap.closes, .closes = swap.opens});
}

/* Picks a wall to open, and a passage to close on the loop that this would make. False if the pick is no use.
 */
static bool propose(Swapper *swapper, Swap *swap) {
    const Maze *maze = swapper->maze;
    const Grid *grid = maze->grid;
    uint32_t cell = random_below(&swapper->random, grid->cell_count);
    unsigned closed = grid->sides[cell] & ~maze->open[cell];
    if (!closed)
        return false;
    for (uint32_t skip = random_below(&swapper->random, side_count(closed)); skip > 0; skip--)
        closed = without_first_side(closed);
    swap->opens = wall_of(cell, first_side(closed));
    /* A braided maze has other ways round, so any passage of its solution may close. */
    bool from_solution = maze->loops && random_bits(&swapper->random, 1);
    uint32_t count = from_solution ? list_way(swapper, maze->finish.gate.cell, maze->start.gate.cell)
                                   : list_way(swapper, cell, grid_cell_behind(grid, swap->opens));
    if (count == 0)
        return false;
    swap->closes = swapper->way[random_below(&swapper->random, count)];
    return !is_part_of_crossing(grid, swap->closes);
}

/* Applies the swap, and gives how far the score then is from the aim; INT32_MAX if it spoils the maze. */
static int miss_after(Swapper *swapper, Swap swap, Range aim) {
    Maze *maze = swapper->maze;
    int dead_ends = dead_ends_at(maze, swap);
    apply(maze, swap);
    bool undoes_braiding = maze->loops && dead_ends_at(maze, swap) > dead_ends;
    if (undoes_braiding)
        return INT32_MAX;
    int score = scorer_run(&swapper->scorer);
    if (score < 0 || swapper->scorer.route->len > swapper->longest_route)
        return INT32_MAX;
    return abs(range_miss(aim, score));
}

static void keep_search(Swapper *swapper) {
    memcpy(swapper->homeward, swapper->scorer.search.homeward, swapper->maze->grid->cell_count);
}

void swap_toward(Maze *maze, Range aim, Random random) {
    const Grid *grid = maze->grid;
    g_autofree uint8_t *homeward = g_malloc(grid->cell_count);
    g_autofree uint32_t *way = g_new(uint32_t, grid->cell_count);
    g_autofree bool *is_ancestor = g_new0(bool, grid->cell_count);
    Swapper swapper = {maze,       scorer_new(maze),          random, .homeward = homeward,
                       .way = way, .is_ancestor = is_ancestor};
    int miss = abs(range_miss(aim, scorer_run(&swapper.scorer)));
    keep_search(&swapper);
    /* A longer solution would fill too much of the page. */
    uint32_t usual_limit = MAX(grid->cell_count / 4, 2 * (grid->columns + grid->rows));
    swapper.longest_route = MAX(swapper.scorer.route->len, usual_limit);

    uint32_t most_tries = CLAMP(MOST_CELLS_SCORED / grid->cell_count, 4, MOST_TRIES);
    uint32_t improvements = 0;
    uint32_t last_improved_at = 0;
    for (uint32_t tries = 0; miss && tries < most_tries && !cancelled(); tries++) {
        uint32_t in_vain = tries - last_improved_at;
        if (improvements >= MOST_IMPROVEMENTS || in_vain >= MOST_TRIES_IN_VAIN)
            break;
        Swap swap;
        if (!propose(&swapper, &swap))
            continue;
        int new_miss = miss_after(&swapper, swap, aim);
        if (new_miss < miss) {
            miss = new_miss;
            improvements++;
            last_improved_at = tries;
            keep_search(&swapper);
        } else if (new_miss == miss && in_vain >= PLATEAU_TRIES) {
            keep_search(&swapper);
        } else {
            undo(maze, swap);
        }
    }
    scorer_clear(&swapper.scorer);
}
