#include "maze/swaps.h"

#include "maze/score.h"

enum {
    MOST_KEPT = 1000, /* past this only the score gets harder, and not the maze */
    MOST_TRIED = 8000,
    MOST_IN_VAIN = 1500,
    MOST_CELLS_SCORED = 100000000,
};

typedef struct {
    Maze *maze;
    Scorer scorer;
    Random random;
    uint8_t *homeward; /* of the maze as it was last kept */
    uint32_t *walls;
    bool *is_ancestor;
} Swapper;

static uint32_t wall_homeward(const Swapper *swapper, uint32_t cell) {
    return wall_of(cell, swapper->homeward[cell]);
}

static uint32_t parent_of(const Swapper *swapper, uint32_t cell) {
    return grid_next(swapper->maze->grid, cell, swapper->homeward[cell]);
}

/* Lists the passages on the way between two cells. */
static uint32_t list_way(const Swapper *swapper, uint32_t one, uint32_t other) {
    uint32_t count = 0;
    for (uint32_t cell = one; swapper->homeward[cell] != AT_ROOT; cell = parent_of(swapper, cell))
        swapper->is_ancestor[cell] = true;
    for (; swapper->homeward[other] != AT_ROOT && !swapper->is_ancestor[other];
         other = parent_of(swapper, other))
        swapper->walls[count++] = wall_homeward(swapper, other);
    bool below_fork = true;
    for (uint32_t cell = one; swapper->homeward[cell] != AT_ROOT; cell = parent_of(swapper, cell)) {
        swapper->is_ancestor[cell] = false;
        if ((below_fork &= cell != other))
            swapper->walls[count++] = wall_homeward(swapper, cell);
    }
    return count;
}

static bool is_part_of_crossing(const Grid *grid, uint32_t wall) {
    uint32_t cell = wall_cell(wall), next = wall_cell(grid_opposite(grid, wall));
    return grid->base &&
           (grid_is_tunnel(grid, cell, wall_side(wall)) || grid->sides[cell] != grid->base->sides[cell] ||
            grid->sides[next] != grid->base->sides[next]);
}

static int dead_ends_at(const Maze *maze, const uint32_t walls[2]) {
    int count = 0;
    for (int i = 0; i < 4; i++)
        count += side_count(
                     maze->open[wall_cell(i < 2 ? walls[i] : grid_opposite(maze->grid, walls[i - 2]))]) <= 1;
    return count;
}

static void exchange(Maze *maze, const uint32_t walls[2], bool undo) {
    maze_set_side(maze, wall_cell(walls[0]), wall_side(walls[0]), !undo);
    maze_set_side(maze, wall_cell(walls[1]), wall_side(walls[1]), undo);
}

/* Gives a wall to open and a passage to close. */
static bool propose(Swapper *swapper, uint32_t walls[2]) {
    const Maze *maze = swapper->maze;
    const Grid *grid = maze->grid;
    uint32_t cell = random_below(&swapper->random, grid->cell_count);
    unsigned closed = grid->sides[cell] & ~maze->open[cell];
    if (!closed)
        return false;
    for (uint32_t skip = random_below(&swapper->random, side_count(closed)); skip > 0; skip--)
        closed &= closed - 1;
    walls[0] = wall_of(cell, first_side(closed));
    /* A braided maze has other ways round, so any passage of its solution may close. */
    bool from_solution = maze->loops && random_bits(&swapper->random, 1);
    uint32_t count = from_solution ? list_way(swapper, maze->finish.gate.cell, maze->start.gate.cell)
                                   : list_way(swapper, cell, wall_cell(grid_opposite(grid, walls[0])));
    walls[1] = count ? swapper->walls[random_below(&swapper->random, count)] : 0;
    return count && !is_part_of_crossing(grid, walls[1]);
}

/* Swaps, and gives the new score; or swaps back and gives -1 if the maze would be spoiled. */
static int attempt(Swapper *swapper, const uint32_t walls[2], uint32_t longest) {
    Maze *maze = swapper->maze;
    int dead_ends = dead_ends_at(maze, walls);
    exchange(maze, walls, false);
    int score = maze->loops && dead_ends_at(maze, walls) > dead_ends ? -1 : scorer_run(&swapper->scorer);
    return score >= 0 && swapper->scorer.route->len <= longest ? score : -1;
}

void swap_toward(Maze *maze, Range aim, Random random) {
    const Grid *grid = maze->grid;
    g_autofree uint8_t *homeward = g_malloc(grid->cell_count);
    g_autofree uint32_t *way = g_new(uint32_t, grid->cell_count);
    g_autofree bool *is_ancestor = g_new0(bool, grid->cell_count);
    Swapper swapper = {maze, scorer_new(maze), random, homeward, way, is_ancestor};
    int miss = abs(range_miss(aim, scorer_run(&swapper.scorer)));
    memcpy(homeward, swapper.scorer.search.homeward, grid->cell_count);
    /* Any longer, and the solution swallows the page. */
    uint32_t longest =
        MAX(swapper.scorer.route->len, MAX(grid->cell_count / 4, 2 * (grid->columns + grid->rows)));
    uint32_t most_tried = CLAMP(MOST_CELLS_SCORED / grid->cell_count, 4, MOST_TRIED);
    for (uint32_t tried = 0, kept = 0, in_vain = 0;
         miss && tried < most_tried && kept < MOST_KEPT && in_vain < MOST_IN_VAIN; tried++, in_vain++) {
        uint32_t walls[2];
        if (!propose(&swapper, walls))
            continue;
        int score = attempt(&swapper, walls, longest),
            new_miss = score < 0 ? INT32_MAX : abs(range_miss(aim, score));
        /* A change that makes no difference is kept only to get off a plateau. */
        if (new_miss > miss || (new_miss == miss && in_vain < MOST_IN_VAIN / 10)) {
            exchange(maze, walls, true);
            continue;
        }
        memcpy(homeward, swapper.scorer.search.homeward, grid->cell_count);
        kept += new_miss < miss;
        in_vain = new_miss < miss ? 0 : in_vain;
        miss = new_miss;
    }
    scorer_clear(&swapper.scorer);
}
