#include "maze/score.h"

#include <string.h>

enum {
    GLANCE = 4,    /* a dead end shorter than this is seen at once */
    PATIENCE = 50, /* the size of branch in which half the most is lost */
};

Scorer scorer_new(const Maze *maze) {
    const Grid *grid = maze->grid;
    Scorer scorer = {maze, search_new(grid), g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                     .height = g_malloc(grid->cell_count), .live = g_new(uint32_t, grid->cell_count)};
    if (grid->links) {
        scorer.beeline[0] = distances_from(grid, grid->sides, maze->finish.gate.cell);
        scorer.beeline[1] = distances_from(grid, grid->sides, maze->start.gate.cell);
    }
    return scorer;
}

void scorer_clear(Scorer *scorer) {
    search_clear(&scorer->search);
    g_array_unref(scorer->route);
    g_free(scorer->tree);
    g_free(scorer->height);
    g_free(scorer->live);
    g_free(scorer->beeline[0]);
    g_free(scorer->beeline[1]);
}

/* A braided maze is scored as its tree of shortest ways from the start. */
static const uint8_t *tree_of(Scorer *scorer) {
    const Search *search = &scorer->search;
    if (!scorer->maze->loops)
        return scorer->maze->open;
    if (!scorer->tree)
        scorer->tree = g_malloc(search->reached);
    scorer->tree[search->order[0]] = 0;
    for (uint32_t i = 1; i < search->reached; i++) {
        uint32_t cell = search->order[i];
        scorer->tree[cell] = SIDE(search->homeward[cell]);
        scorer->tree[search_parent(search, cell)] |=
            SIDE(grid_back(search->grid, cell, search->homeward[cell]));
    }
    return scorer->tree;
}

/* A side branch is the same from either end, so one pass from the leaves serves both walks. */
static void count_live_cells(const Scorer *scorer) {
    const Grid grid = *scorer->search.grid;
    const uint32_t *order = scorer->search.order;
    const uint8_t *homeward = scorer->search.homeward;
    uint8_t *height = memset(scorer->height, 1, grid.cell_count);
    uint32_t *live = memset(scorer->live, 0, grid.cell_count * sizeof *live);
    for (uint32_t i = scorer->search.reached - 1; i > 0; i--) {
        uint32_t cell = order[i], parent = grid_next(&grid, cell, homeward[cell]);
        live[parent] += live[cell] += height[cell] >= GLANCE;
        height[parent] = (uint8_t)MAX(height[parent], MIN(height[cell] + 1, GLANCE));
    }
}

static void find_route(Scorer *scorer) {
    GArray *route = g_array_set_size(scorer->route, 0);
    uint32_t cell = scorer->maze->finish.gate.cell, length = 1;
    for (; scorer->search.homeward[cell] != AT_ROOT; cell = search_parent(&scorer->search, cell))
        length++;
    uint32_t *cells = (uint32_t *)g_array_set_size(route, length)->data;
    cells[--length] = scorer->maze->finish.gate.cell;
    for (; length > 0; length--)
        cells[length - 1] = search_parent(&scorer->search, cells[length]);
}

typedef struct {
    const Grid *grid;
    const uint8_t *tree;
    const uint32_t *beeline;
    int column, row; /* of the target */
} Walk;

/* How near the target one can get in exactly `steps` steps that begin through `side`. */
static int promise(const Walk *walk, uint32_t cell, unsigned side, int steps) {
    uint32_t next = grid_next(walk->grid, cell, side);
    if (steps == 1)
        return walk->beeline ? (int)walk->beeline[next]
                             : abs((int)grid_column(walk->grid, next) - walk->column) +
                                   abs((int)grid_row(walk->grid, next) - walk->row);
    int nearest = INT32_MAX;
    FOR_EACH_SIDE (onward, walk->tree[next] & ~SIDE(grid_back(walk->grid, cell, side))) {
        int distance = promise(walk, next, onward, steps - 1);
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

static int64_t waste(const Scorer *scorer, const uint8_t *tree, bool backward) {
    const Grid *grid = scorer->search.grid;
    ptrdiff_t length = scorer->route->len, step = backward ? -1 : 1;
    const uint32_t *at = &g_array_index(scorer->route, uint32_t, backward ? length - 1 : 0);
    uint32_t target = at[step * (length - 1)];
    Walk walk = {grid, tree, scorer->beeline[backward], (int)grid_column(grid, target),
                 (int)grid_row(grid, target)};
    int64_t total = 0;
    for (unsigned behind = 0; length > GLANCE + 1; length--, at += step) {
        unsigned onward =
            backward ? scorer->search.homeward[*at] : grid_back(grid, at[1], scorer->search.homeward[at[1]]);
        FOR_EACH_SIDE (side, tree[*at] & ~behind & ~SIDE(onward)) {
            int64_t live = scorer->live[grid_next(grid, *at, side)];
            if (!live)
                continue;
            /* 5 + floor(lead / 2); the lead is never below -2 GLANCE, so the division does floor. */
            int tenths_astray =
                (10 + promise(&walk, *at, onward, GLANCE) - promise(&walk, *at, side, GLANCE)) / 2;
            total += live * 100 * tenths_astray / (live + PATIENCE);
        }
        behind = SIDE(grid_back(grid, *at, onward));
    }
    return total;
}

int scorer_run(Scorer *scorer) {
    search_run(&scorer->search, scorer->maze->open, scorer->maze->start.gate.cell);
    if (scorer->search.reached < scorer->search.grid->cell_count)
        return -1;
    find_route(scorer);
    count_live_cells(scorer);
    const uint8_t *tree = tree_of(scorer);
    int64_t forward = waste(scorer, tree, false), backward = waste(scorer, tree, true);
    return (int)MIN(INT32_MAX, 10 * (int64_t)scorer->route->len + MIN(forward, backward));
}
