#include "kinds/lessons/route.h"

enum { STEPS_A_TRY = 20000 };

typedef struct {
    const Grid *grid;
    uint32_t *cells;
    uint32_t length;
    bool *taken;
    bool keeps_apart;
    int steps_left;
    Random *random;
    bool needs_choices;
} Walk;

static bool runs_beside_itself(const Walk *walk, uint32_t cell) {
    unsigned touching = 0;
    FOR_EACH_SIDE (side, walk->grid->sides[cell])
        if (walk->taken[grid_next(walk->grid, cell, side)])
            touching++;
    return touching > 1;
}

/* The walk keeps roughly to the row that its progress calls for, and so crosses the whole sheet. */
static bool keeps_pace(const Walk *walk, uint32_t row, uint32_t count) {
    uint32_t rows = walk->grid->rows;
    uint32_t slack = 2 + rows / 4;
    bool can_reach_bottom = rows - 1 - row <= walk->length - count - 1;
    bool too_far_ahead = row * walk->length > (count + 1) * rows + slack * walk->length;
    bool too_far_behind = (row + slack + 1) * walk->length < count * rows;
    return can_reach_bottom && !too_far_ahead && !too_far_behind;
}

static bool may_enter(const Walk *walk, uint32_t cell, uint32_t count) {
    if (walk->taken[cell] || (walk->keeps_apart && runs_beside_itself(walk, cell)))
        return false;
    return keeps_pace(walk, grid_row(walk->grid, cell), count);
}

static bool has_a_choice(const Walk *walk, uint32_t cell) {
    unsigned ways = 0;
    FOR_EACH_SIDE (side, walk->grid->sides[cell])
        ways += !walk->taken[grid_next(walk->grid, cell, side)];
    return ways > 1;
}

/* Tries the cell after the `count` that the walk has. The recursion is 400 deep at most. */
static bool extend(Walk *walk, uint32_t cell, uint32_t count) {
    walk->steps_left--;
    if (walk->steps_left < 0 || !may_enter(walk, cell, count))
        return false;
    walk->cells[count] = cell;
    walk->taken[cell] = true;

    uint32_t sides[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(walk->random, sides, 4);
    if (count + 1 == walk->length)
        return true;
    bool may_go_on = !walk->needs_choices || has_a_choice(walk, cell);
    for (int i = 0; may_go_on && i < 4; i++)
        if (walk->grid->sides[cell] & SIDE(sides[i]) &&
            extend(walk, grid_next(walk->grid, cell, sides[i]), count + 1))
            return true;
    walk->taken[cell] = false;
    return false;
}

static bool lay(Maze *maze, Walk walk) {
    g_autofree bool *taken = g_new0(bool, maze->grid->cell_count);
    maze->solution = g_new(uint32_t, walk.length);
    maze->solution_length = walk.length;
    walk.grid = maze->grid;
    walk.cells = maze->solution;
    walk.taken = taken;
    walk.steps_left = STEPS_A_TRY;
    if (!extend(&walk, random_below(walk.random, maze->grid->columns), 0))
        return false;
    maze->start = (End){{walk.cells[0], NORTH, NORTH}, true};
    maze->finish = (End){{walk.cells[walk.length - 1], SOUTH, SOUTH}, true};
    return true;
}

bool route_lay(Maze *maze, uint32_t length, bool keeps_apart, Random *random) {
    return lay(maze, (Walk){.length = length, .keeps_apart = keeps_apart, .random = random});
}

bool route_lay_with_choices(Maze *maze, uint32_t length, Random *random) {
    return lay(maze, (Walk){.length = length, .random = random, .needs_choices = true});
}
