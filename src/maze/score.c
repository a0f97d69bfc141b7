#include "maze/score.h"

#include "base/long_loops.h"

enum {
    LOOKAHEAD = 4,        /* steps that a solver sees at a glance; a shorter dead end costs nothing */
    HALF_COST_CELLS = 50, /* a branch with so many live cells costs half as much as an endless one */
};

Scorer scorer_new(const Maze *maze) {
    const Grid *grid = maze->grid;
    Scorer scorer = {
        .maze = maze,
        .search = search_new(grid),
        .route = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
        .height = g_malloc(grid->cell_count),
        .live = g_new(uint32_t, grid->cell_count),
    };
    if (grid->links) {
        scorer.steps_to_finish = distances_from(grid, grid->sides, maze->finish.gate.cell);
        scorer.steps_to_start = distances_from(grid, grid->sides, maze->start.gate.cell);
    }
    return scorer;
}

void scorer_clear(Scorer *scorer) {
    search_clear(&scorer->search);
    g_array_unref(scorer->route);
    g_free(scorer->tree);
    g_free(scorer->height);
    g_free(scorer->live);
    g_free(scorer->steps_to_finish);
    g_free(scorer->steps_to_start);
}

/* A braided maze is scored as its tree of shortest ways from the start. */
static const uint8_t *tree_of(Scorer *scorer) {
    const Search *search = &scorer->search;
    if (!scorer->maze->loops)
        return scorer->maze->open;
    if (!scorer->tree)
        scorer->tree = g_malloc(search->reached);
    uint8_t *tree = scorer->tree;
    tree[search->order[0]] = 0;
    for (EACH_UNTIL_CANCELLED(i, 1, search->reached)) {
        uint32_t cell = search->order[i];
        unsigned side = search->homeward[cell];
        uint32_t from_parent = grid_opposite(search->grid, wall_of(cell, side));
        tree[cell] = SIDE(side);
        tree[wall_cell(from_parent)] |= SIDE(wall_side(from_parent));
    }
    return tree;
}

/* A side branch is the same from either end, so one pass from the leaves serves both walks. */
static void count_live_cells(const Scorer *scorer) {
    const Grid grid = *scorer->search.grid; /* a copy can stay in registers while bytes are stored */
    const uint32_t *farthest = scorer->search.order + grid.cell_count - 1;
    const uint8_t *homeward = scorer->search.homeward;
    uint8_t *height = scorer->height;
    uint32_t *live = scorer->live;
    memset(height, 1, grid.cell_count);
    memset(live, 0, grid.cell_count * sizeof *live);
    for (EACH_UNTIL_CANCELLED(done, 1, grid.cell_count)) {
        uint32_t cell = *farthest--;
        uint32_t parent = grid_next(&grid, cell, homeward[cell]);
        unsigned height_here = height[cell];
        uint32_t live_here = live[cell] + (height_here >= LOOKAHEAD ? 1 : 0);
        live[cell] = live_here;
        live[parent] += live_here;
        height[parent] = (uint8_t)MAX(height[parent], MIN(height_here + 1, LOOKAHEAD));
    }
}

static void find_route(Scorer *scorer) {
    const Search *search = &scorer->search;
    uint32_t finish = scorer->maze->finish.gate.cell;
    uint32_t length = 1;
    for (uint32_t cell = finish; search->homeward[cell] != AT_ROOT; cell = search_parent(search, cell)) {
        if (cancelled_at(length))
            return;
        length++;
    }
    g_array_set_size(scorer->route, length);
    uint32_t *route = (uint32_t *)scorer->route->data;
    route[length - 1] = finish;
    for (EACH_UNTIL_CANCELLED(from_end, 1, length))
        route[length - from_end - 1] = search_parent(search, route[length - from_end]);
}

/* A solver going along the route, toward one end of it. */
typedef struct {
    const Grid *grid;
    const uint8_t *tree;
    const uint32_t *steps_to_goal; /* on a mesh */
    int goal_column, goal_row;     /* on a plain rectangle */
} Solver;

/* As if there were no walls. */
static int distance_to_goal(const Solver *solver, uint32_t cell) {
    if (solver->steps_to_goal)
        return (int)solver->steps_to_goal[cell];
    int across = abs((int)grid_column(solver->grid, cell) - solver->goal_column);
    int down = abs((int)grid_row(solver->grid, cell) - solver->goal_row);
    return across + down;
}

/* How near the goal one can get in exactly `steps` steps that begin through `side`. */
static int nearest_approach(const Solver *solver, uint32_t cell, unsigned side, int steps) {
    uint32_t next = grid_next(solver->grid, cell, side);
    if (steps == 1)
        return distance_to_goal(solver, next);
    int nearest = INT32_MAX;
    FOR_EACH_SIDE (onward, solver->tree[next] & ~SIDE(grid_back(solver->grid, cell, side))) {
        int distance = nearest_approach(solver, next, onward, steps - 1);
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

/* The chance of taking the wrong side at a fork, in tenths. */
static int wrong_turn_chance(const Solver *solver, uint32_t cell, unsigned right, unsigned wrong) {
    int wrong_looks_nearer_by =
        nearest_approach(solver, cell, right, LOOKAHEAD) - nearest_approach(solver, cell, wrong, LOOKAHEAD);
    /* 5 + floor(difference / 2). The difference is never below -2 LOOKAHEAD, so this division rounds down. */
    return (10 + wrong_looks_nearer_by) / 2;
}

/* The steps that a solver can expect to spend in side branches, in tenths. */
static int64_t wrong_turn_cost(const Scorer *scorer, const uint8_t *tree, bool toward_start) {
    const Grid *grid = scorer->search.grid;
    const uint8_t *homeward = scorer->search.homeward;
    const uint32_t *route = (const uint32_t *)scorer->route->data;
    uint32_t last = scorer->route->len - 1;
    uint32_t goal = toward_start ? route[0] : route[last];
    Solver solver = {grid, tree, toward_start ? scorer->steps_to_start : scorer->steps_to_finish,
                     (int)grid_column(grid, goal), (int)grid_row(grid, goal)};
    uint32_t steps_before_goal_is_seen = last > LOOKAHEAD ? last - LOOKAHEAD : 0;
    int64_t cost = 0;
    unsigned way_back = 0;
    for (EACH_UNTIL_CANCELLED(step, 0, steps_before_goal_is_seen)) {
        uint32_t cell = route[toward_start ? last - step : step];
        unsigned right =
            toward_start ? homeward[cell] : grid_back(grid, route[step + 1], homeward[route[step + 1]]);
        FOR_EACH_SIDE (wrong, tree[cell] & ~way_back & ~SIDE(right)) {
            int64_t live = scorer->live[grid_next(grid, cell, wrong)];
            if (live)
                cost +=
                    live * 100 * wrong_turn_chance(&solver, cell, right, wrong) / (live + HALF_COST_CELLS);
        }
        way_back = SIDE(grid_back(grid, cell, right));
    }
    return cost;
}

int scorer_run(Scorer *scorer) {
    search_run(&scorer->search, scorer->maze->open, scorer->maze->start.gate.cell);
    if (scorer->search.reached < scorer->search.grid->cell_count)
        return -1;
    find_route(scorer);
    count_live_cells(scorer);
    const uint8_t *tree = tree_of(scorer);
    if (cancelled()) {
        g_array_set_size(scorer->route, 0);
        return -1;
    }
    int64_t forward = wrong_turn_cost(scorer, tree, false);
    int64_t backward = wrong_turn_cost(scorer, tree, true);
    int64_t score = 10 * (int64_t)scorer->route->len + MIN(forward, backward);
    return cancelled() ? -1 : (int)MIN(INT32_MAX, score);
}

void maze_solve(Maze *maze) {
    g_auto(Scorer) scorer = scorer_new(maze);
    maze->score = scorer_run(&scorer);
    maze->solution_length = scorer.route->len;
    g_free(maze->solution);
    maze->solution = g_memdup2(scorer.route->data, scorer.route->len * sizeof *maze->solution);
}
