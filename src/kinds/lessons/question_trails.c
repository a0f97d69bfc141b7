#include "kinds/lessons/question_trails.h"

#include "kinds/lessons/route.h"

enum { UNDECIDED = INT32_MAX, ROUTES_OF_A_LENGTH = 48, LEAST_ROUTE_SHARE = 42 /* percent of the boxes */ };

typedef struct {
    const Maze *maze;
    uint32_t *next;
} Trails;

typedef struct {
    int giveaways;      /* wrong turns whose answer leads straight back */
    int false_arrivals; /* shortcuts, and boxes off the route whose answers lead to the finish */
} Flaws;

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

/* Leads all the undecided boxes round about toward this one, and gives their number. */
static int gather(const Trails *trails, uint32_t cell) {
    const Grid *grid = trails->maze->grid;
    int count = 0;
    FOR_EACH_SIDE (side, grid->sides[cell]) {
        uint32_t beside = grid_next(grid, cell, side);
        if (!is_undecided(trails, beside))
            continue;
        trails->next[beside] = cell;
        count += 1 + gather(trails, beside);
    }
    return count;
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

/* Where the route runs beside itself, a wrong answer skips a part of it. */
static int count_shortcuts(const Maze *maze) {
    const Grid *grid = maze->grid;
    int count = 0;
    for (uint32_t from = 0; from < maze->solution_length; from++)
        FOR_EACH_SIDE (side, grid->sides[maze->solution[from]])
            count += route_has_passed(maze, from, grid_next(grid, maze->solution[from], side));
    return count - ((int)maze->solution_length - 1); /* the route's own steps */
}

/* What is left can only lead to the finish, or back to the route. */
static Flaws lead_back(const Trails *trails) {
    const Maze *maze = trails->maze;
    Flaws flaws = {.false_arrivals = count_shortcuts(maze)};
    for (uint32_t step = maze->solution_length; step-- > 0;) {
        uint32_t cell = maze->solution[step];
        FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
            uint32_t beside = grid_next(maze->grid, cell, side);
            if (!is_undecided(trails, beside))
                continue;
            trails->next[beside] = cell;
            int gathered = gather(trails, beside);
            if (cell == maze->finish.gate.cell)
                flaws.false_arrivals += 1 + gathered;
            else
                flaws.giveaways++;
        }
    }
    return flaws;
}

static Flaws lay_trails(const Maze *maze, uint32_t *next, guint most_twins) {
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

/* A route is kept as what it takes to lay it again. */
typedef struct {
    Random random;
    uint32_t length; /* 0 for none yet */
    Flaws flaws;
} Draft;

static bool is_better(Draft draft, Draft best) {
    if (!best.length || draft.flaws.giveaways != best.flaws.giveaways)
        return !best.length || draft.flaws.giveaways < best.flaws.giveaways;
    return draft.flaws.false_arrivals < best.flaws.false_arrivals;
}

static bool is_flawless(Draft draft) {
    return draft.length && !draft.flaws.giveaways && !draft.flaws.false_arrivals;
}

/* Gives the best so far. */
static Draft try_routes(Maze *maze, uint32_t length, guint most_twins, Draft best, Random *random) {
    g_autofree uint32_t *next = g_new(uint32_t, maze->grid->cell_count);
    for (int try = 0; try < ROUTES_OF_A_LENGTH && !is_flawless(best); try++) {
        Draft draft = {*random, length};
        if (!lay_route(maze, length, random))
            continue;
        draft.flaws = lay_trails(maze, next, most_twins);
        if (is_better(draft, best))
            best = draft;
    }
    return best;
}

/* A longer route leaves the other boxes less room to lead anywhere, so shorter ones are tried in turn. */
uint32_t *question_trails_lay(Maze *maze, guint most_twins, bool may_give_away, Random *random) {
    const Grid *grid = maze->grid;
    uint32_t longest = MAX(grid->rows, grid->cell_count / 2 + 1);
    uint32_t shortest = MAX(grid->rows, (grid->cell_count * LEAST_ROUTE_SHARE + 99) / 100);
    Draft best = {0};
    for (uint32_t length = longest; length >= (best.length ? shortest : grid->rows);
         length -= 1 + length / 16) {
        best = try_routes(maze, length, most_twins, best, random);
        if (best.length && !best.flaws.giveaways)
            break;
    }
    if (!best.length || (best.flaws.giveaways && !may_give_away))
        return NULL;
    uint32_t *next = g_new(uint32_t, grid->cell_count);
    lay_route(maze, best.length, &best.random);
    lay_trails(maze, next, most_twins);
    return next;
}
