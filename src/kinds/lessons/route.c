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
    bool keeps_wrong_turns;
    int heading, last_column; /* which it must reach, or pass in that direction */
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

/* Whether stepping here would take the last wrong turn from a cell of the route. */
static bool takes_a_last_wrong_turn(const Walk *walk, uint32_t cell) {
    const Grid *grid = walk->grid;
    FOR_EACH_SIDE (side, grid->sides[cell]) {
        uint32_t neighbour = grid_next(grid, cell, side);
        unsigned choices = 0;
        FOR_EACH_SIDE (other, grid->sides[neighbour])
            choices += !walk->taken[grid_next(grid, neighbour, other)];
        if (walk->taken[neighbour] && choices < 2)
            return true;
    }
    return false;
}

static bool can_reach_last_column(const Walk *walk, uint32_t cell, uint32_t count) {
    int across = walk->heading * (walk->last_column - (int)grid_column(walk->grid, cell));
    uint32_t down = walk->grid->rows - 1 - grid_row(walk->grid, cell);
    return (uint32_t)MAX(0, across) + down <= walk->length - count - 1;
}

static bool may_enter(const Walk *walk, uint32_t cell, uint32_t count) {
    if (walk->taken[cell] || (walk->keeps_apart && runs_beside_itself(walk, cell)))
        return false;
    if (walk->keeps_wrong_turns &&
        (takes_a_last_wrong_turn(walk, cell) || !can_reach_last_column(walk, cell, count)))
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

static bool lay_from(Maze *maze, Walk walk, uint32_t first) {
    g_autofree bool *taken = g_new0(bool, maze->grid->cell_count);
    maze->solution = g_new(uint32_t, walk.length);
    maze->solution_length = walk.length;
    walk.grid = maze->grid;
    walk.cells = maze->solution;
    walk.taken = taken;
    walk.steps_left = STEPS_A_TRY;
    if (!extend(&walk, first, 0))
        return false;
    maze->start = (End){{walk.cells[0], NORTH, NORTH}, true};
    maze->finish = (End){{walk.cells[walk.length - 1], SOUTH, SOUTH}, true};
    return true;
}

bool route_lay(Maze *maze, uint32_t length, bool keeps_apart, Random *random) {
    Walk walk = {.length = length, .keeps_apart = keeps_apart, .random = random};
    return lay_from(maze, walk, random_below(random, maze->grid->columns));
}

bool route_lay_with_choices(Maze *maze, uint32_t length, Random *random) {
    Walk walk = {.length = length, .random = random, .needs_choices = true};
    return lay_from(maze, walk, random_below(random, maze->grid->columns));
}

/* With a heading, it begins in the first third of the top row, and gets halfway across if it is long enough.
 */
bool route_lay_with_wrong_turns(Maze *maze, RouteShape shape, Random *random) {
    uint32_t columns = maze->grid->columns;
    uint32_t first = random_below(random, shape.heading ? MAX(1, columns / 3) : columns);
    if (shape.heading < 0)
        first = columns - 1 - first;
    int across = (int)MIN(columns / 2, shape.length - maze->grid->rows);
    Walk walk = {.length = shape.length,
                 .keeps_apart = shape.keeps_apart,
                 .random = random,
                 .keeps_wrong_turns = true,
                 .heading = shape.heading,
                 .last_column = (int)first + shape.heading * across};
    return lay_from(maze, walk, first);
}
