#include "kinds/lessons/question_trails.h"

#include "kinds/lessons/route.h"

enum { UNDECIDED = INT32_MAX, ROUTES_OF_A_LENGTH = 16, LEAST_ROUTE_SHARE = 42 /* percent of the boxes */ };

typedef struct {
    const Maze *maze;
    uint32_t *next;
} Trails;

bool route_has_passed(const Maze *maze, uint32_t step, uint32_t cell) {
    for (uint32_t earlier = 0; earlier <= step; earlier++)
        if (maze->solution[earlier] == cell)
            return true;
    return false;
}

unsigned route_wrong_sides(const Maze *maze, uint32_t step) {
    uint32_t cell = maze->solution[step];
    unsigned sides = 0;
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t beyond = grid_next(maze->grid, cell, side);
        if (beyond != maze->finish.gate.cell && !route_has_passed(maze, step + 1, beyond))
            sides |= SIDE(side);
    }
    return sides;
}

static bool is_undecided(const Trails *trails, uint32_t cell) {
    return trails->next[cell] == UNDECIDED;
}

/* Leads all the undecided boxes round about toward this one. */
static void gather(const Trails *trails, uint32_t cell) {
    const Grid *grid = trails->maze->grid;
    FOR_EACH_SIDE (side, grid->sides[cell]) {
        uint32_t beside = grid_next(grid, cell, side);
        if (!is_undecided(trails, beside))
            continue;
        trails->next[beside] = cell;
        gather(trails, beside);
    }
}

static void close_loop(const Trails *trails, const uint32_t *cells, int count) {
    for (int i = 0; i < count; i++)
        if (!is_undecided(trails, cells[i]))
            return;
    for (int i = 0; i < count; i++)
        trails->next[cells[i]] = cells[(i + 1) % count];
    for (int i = 0; i < count; i++)
        gather(trails, cells[i]);
}

static void close_rings(const Trails *trails) {
    const Grid *grid = trails->maze->grid;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (grid->sides[cell] & SIDE(EAST) && grid->sides[cell] & SIDE(SOUTH))
            close_loop(trails, (uint32_t[]){cell, cell + 1, cell + 1 + grid->columns, cell + grid->columns},
                       4);
}

static void pair_twins(const Trails *trails, guint most) {
    const Grid *grid = trails->maze->grid;
    for (uint32_t cell = 0; cell < grid->cell_count && most > 0; cell++) {
        if (!is_undecided(trails, cell))
            continue;
        FOR_EACH_SIDE (side, grid->sides[cell])
            close_loop(trails, (uint32_t[]){cell, grid_next(grid, cell, side)}, 2);
        most -= !is_undecided(trails, cell);
    }
}

/* What is left can only lead back to the route. Gives how many boxes do. */
static int lead_back(const Trails *trails) {
    const Maze *maze = trails->maze;
    int count = 0;
    for (uint32_t step = maze->solution_length; step-- > 0;) {
        uint32_t cell = maze->solution[step];
        FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
            uint32_t beside = grid_next(maze->grid, cell, side);
            if (!is_undecided(trails, beside))
                continue;
            trails->next[beside] = cell;
            gather(trails, beside);
            count += cell != maze->finish.gate.cell;
        }
    }
    return count;
}

/* Gives how many wrong turns give themselves away. */
static int lay_trails(const Maze *maze, uint32_t *next, guint most_twins) {
    Trails trails = {maze, next};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        next[cell] = UNDECIDED;
    for (uint32_t step = 0; step < maze->solution_length; step++)
        next[maze->solution[step]] = maze->solution[MIN(step + 1, maze->solution_length - 1)];
    close_rings(&trails);
    pair_twins(&trails, most_twins);
    return lead_back(&trails);
}

static bool lay_route(Maze *maze, uint32_t length, Random *random) {
    g_clear_pointer(&maze->solution, g_free);
    if (!route_lay_with_choices(maze, length, random))
        return false;
    for (uint32_t step = 0; step + 1 < length; step++)
        if (!route_wrong_sides(maze, step))
            return false;
    return true;
}

/* A longer route leaves the other boxes less room to lead anywhere, so shorter ones are tried in turn. */
uint32_t *question_trails_lay(Maze *maze, guint most_twins, bool may_give_away, Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *next = g_new(uint32_t, grid->cell_count);
    struct {
        Random random;
        uint32_t length;
        int giveaways;
    } best = {.giveaways = INT32_MAX};
    uint32_t shortest = MAX(grid->rows, (grid->cell_count * LEAST_ROUTE_SHARE + 99) / 100);
    for (uint32_t length = MAX(grid->rows, grid->cell_count / 2 + 1);
         length >= (best.length ? shortest : grid->rows) && best.giveaways > 0; length -= 1 + length / 16)
        for (int try = 0; try < ROUTES_OF_A_LENGTH && best.giveaways > 0; try++) {
            Random before = *random;
            int giveaways = lay_route(maze, length, random) ? lay_trails(maze, next, most_twins) : INT32_MAX;
            if (giveaways >= best.giveaways)
                continue;
            best.random = before;
            best.length = length;
            best.giveaways = giveaways;
        }
    if (!best.length || (best.giveaways && !may_give_away))
        return NULL;
    lay_route(maze, best.length, &best.random);
    lay_trails(maze, next, most_twins);
    return g_steal_pointer(&next);
}
