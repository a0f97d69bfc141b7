#include "lesson/makers.h"

enum { STEPS_A_TRY = 20000 };

typedef struct {
    const Grid *grid;
    uint32_t *cells, length;
    bool *taken, keeps_apart;
    int budget;
    Random *random;
} Walk;

static bool may_enter(const Walk *walk, uint32_t cell, uint32_t count) {
    const Grid *grid = walk->grid;
    unsigned touching = 0;
    FOR_EACH_SIDE (side, grid->sides[cell])
        touching += walk->taken[grid_next(grid, cell, side)];
    uint32_t steps_left = walk->length - count - 1, rows_left = grid->rows - 1 - grid_row(grid, cell);
    /* It keeps roughly to the row that its progress calls for, and so crosses the whole sheet. */
    bool too_far_ahead = (grid_row(grid, cell) * walk->length >
                          (count + 1) * grid->rows + (2 + grid->rows / 4) * walk->length);
    bool too_far_behind = (grid_row(grid, cell) + 3 + grid->rows / 4) * walk->length < count * grid->rows;
    return !walk->taken[cell] && rows_left <= steps_left && !(walk->keeps_apart && touching > 1) &&
           !too_far_ahead && !too_far_behind;
}

/* As deep as the route is long, which is 400 at most. */
static bool extend(Walk *walk, uint32_t cell, uint32_t count) {
    if (--walk->budget < 0 || !may_enter(walk, cell, count))
        return false;
    walk->taken[walk->cells[count] = cell] = true;
    uint32_t sides[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(walk->random, sides, 4);
    bool done = count + 1 == walk->length;
    for (int i = 0; i < 4 && !done; i++)
        done = walk->grid->sides[cell] & SIDE(sides[i]) &&
               extend(walk, grid_next(walk->grid, cell, sides[i]), count + 1);
    walk->taken[cell] = done;
    return done;
}

bool route_lay(Maze *maze, uint32_t length, bool keeps_apart, Random *random) {
    g_autofree bool *taken = g_new0(bool, maze->grid->cell_count);
    Walk walk = {maze->grid,
                 maze->solution = g_new(uint32_t, length),
                 maze->solution_length = length,
                 taken,
                 keeps_apart,
                 STEPS_A_TRY,
                 random};
    if (!extend(&walk, random_below(random, maze->grid->columns), 0))
        return false;
    maze->start = (End){{walk.cells[0], NORTH, NORTH}, true};
    maze->finish = (End){{walk.cells[length - 1], SOUTH, SOUTH}, true};
    return true;
}
