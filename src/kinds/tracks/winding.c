/* Begins with any maze, and moves one wall at a time for as long as that makes it no worse a track. */
#include "kinds/tracks/winding.h"

#include "base/cancel.h"
#include "maze/ends.h"
#include "maze/score.h"

enum { DRAFTS = 40, MOVES_A_CELL = 150, SHORTEST_LANE = 2, LONGEST_LANE = 4 };
/* What each flaw costs. A cell too many or too few in a lane costs 1. */
enum { WRONG_COUNT = 4, FORK_IN_A_LANE = 3, AWKWARD_FORK = 2 };

typedef struct {
    Maze *maze;
    Search search;
    bool *is_on_road;
    uint32_t *beyond; /* by cell: how many cells lie at or past it */
} Winder;

static void mark_road(Winder *winder) {
    const Maze *maze = winder->maze;
    memset(winder->is_on_road, false, maze->grid->cell_count);
    uint32_t cell = maze->finish.gate.cell;
    for (; cell != maze->start.gate.cell; cell = search_parent(&winder->search, cell))
        winder->is_on_road[cell] = true;
    winder->is_on_road[cell] = true;
}

static int flaws_of_lane(const Winder *winder, uint32_t first, uint32_t fork) {
    const Maze *maze = winder->maze;
    int length = (int)winder->beyond[first];
    int longest = maze->recipe.forks ? LONGEST_LANE : 0;
    bool is_awkward =
        fork == maze->start.gate.cell || fork == maze->finish.gate.cell || side_count(maze->open[fork]) > 3;
    return MAX(0, length - longest) + MAX(0, SHORTEST_LANE - length) + (is_awkward ? AWKWARD_FORK : 0);
}

/* 0 for just the track that is wanted; INT32_MAX if it is in pieces. */
static int count_flaws(Winder *winder) {
    const Maze *maze = winder->maze;
    uint32_t count = maze->grid->cell_count;
    search_run(&winder->search, maze->open, maze->start.gate.cell);
    if (winder->search.reached < count)
        return INT32_MAX;
    mark_road(winder);
    memset(winder->beyond, 0, count * sizeof *winder->beyond);
    int flaws = 0;
    int forks = 0;
    for (uint32_t i = count - 1; i > 0; i--) {
        uint32_t cell = winder->search.order[i];
        uint32_t parent = search_parent(&winder->search, cell);
        if (winder->is_on_road[cell])
            continue;
        winder->beyond[cell]++;
        winder->beyond[parent] += winder->beyond[cell];
        if (side_count(maze->open[cell]) > 2)
            flaws += FORK_IN_A_LANE;
        if (winder->is_on_road[parent]) {
            forks++;
            flaws += flaws_of_lane(winder, cell, parent);
        }
    }
    return flaws + WRONG_COUNT * abs(forks - maze->recipe.forks);
}

/* The grid must have such a side. */
static uint32_t random_wall(const Maze *maze, bool is_open, Random *random) {
    for (;;) {
        uint32_t wall = random_below(random, maze->grid->cell_count * MOST_SIDES);
        uint32_t cell = wall_cell(wall);
        unsigned sides = is_open ? maze->open[cell] : maze->grid->sides[cell] & ~maze->open[cell];
        if (has_side(sides, wall_side(wall)))
            return wall;
    }
}

static void exchange(Maze *maze, uint32_t opens, uint32_t closes) {
    maze_set_side(maze, wall_cell(opens), wall_side(opens), true);
    maze_set_side(maze, wall_cell(closes), wall_side(closes), false);
}

/* Gives the flaws that are left. */
static int improve(Maze *maze, Random *random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree bool *is_on_road = g_new(bool, count);
    g_autofree uint32_t *beyond = g_new(uint32_t, count);
    Winder winder = {maze, search_new(maze->grid), is_on_road, beyond};
    int flaws = count_flaws(&winder);
    bool has_inner_walls = memcmp(maze->open, maze->grid->sides, count) != 0;
    for (uint32_t move = 0; flaws > 0 && has_inner_walls && move < MOVES_A_CELL * count; move++) {
        uint32_t opens = random_wall(maze, false, random);
        uint32_t closes = random_wall(maze, true, random);
        exchange(maze, opens, closes);
        int after = count_flaws(&winder);
        if (after <= flaws)
            flaws = after;
        else
            exchange(maze, closes, opens);
    }
    search_clear(&winder.search);
    return flaws;
}

Maze *wind_road(const Recipe *recipe, Grid *grid) {
    g_autoptr(Maze) best = NULL;
    int fewest = INT32_MAX;
    for (uint64_t draft = 0; draft < DRAFTS && fewest > 0; draft++) {
        g_autoptr(Maze) maze = maze_new(recipe, grid);
        maze->open = carve(grid, KRUSKAL, &recipe->carve, recipe_random(recipe, STREAM_CARVE, draft), NULL);
        if (cancelled())
            return NULL;
        ends_place(maze, recipe_random(recipe, STREAM_ENDS, draft));
        Random random = recipe_random(recipe, STREAM_SWAPS, draft);
        int flaws = improve(maze, &random);
        if (flaws < fewest) {
            fewest = flaws;
            maze_free(best);
            best = g_steal_pointer(&maze);
        }
    }
    if (!cancelled())
        maze_solve(best);
    return cancelled() ? NULL : g_steal_pointer(&best);
}
