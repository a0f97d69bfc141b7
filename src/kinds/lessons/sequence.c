#include "kinds/lessons/sequence.h"

enum { TRIES_A_CELL = 60 };

/* Whether a neighbour on the route calls for this label next. `steps` has each cell's place on the route. */
static bool opens_a_way(const Maze *maze, const uint32_t *steps, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t step = steps[grid_next(maze->grid, cell, side)];
        if (step == NO_CELL || step + 1 == maze->solution_length)
            continue;
        if (strcmp(label, maze->labels[maze->solution[step + 1]]) == 0)
            return true;
    }
    return false;
}

static bool repeats_a_neighbour(const Maze *maze, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell])
        if (g_strcmp0(label, maze->labels[grid_next(maze->grid, cell, side)]) == 0)
            return true;
    return false;
}

/* The term that a pupil would be looking for near this cell. */
static int64_t term_sought(const Maze *maze, uint32_t cell) {
    Spot spot = grid_spot(maze->grid, cell);
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        int64_t distance = spot_distance_squared(grid_spot(maze->grid, maze->solution[step]), spot);
        if (distance < least) {
            least = distance;
            nearest = step;
        }
    }
    return nearest + 1;
}

static char *find_decoy(const Maze *maze, const Sequence *sequence, const uint32_t *steps, uint32_t cell,
                        Random *random) {
    static const int OFFSETS[] = {1, -1, 2, -2, 3, -3, 10, -10};
    int64_t sought = term_sought(maze, cell);
    for (int try = 0; try < TRIES_A_CELL; try++) {
        int offset = OFFSETS[random_below(random, G_N_ELEMENTS(OFFSETS))];
        g_autofree char *label = sequence->near_miss(maze, sought, offset, random);
        if (!label || opens_a_way(maze, steps, cell, label))
            continue;
        bool may_repeat = try >= TRIES_A_CELL / 2;
        if (may_repeat || !repeats_a_neighbour(maze, cell, label))
            return g_steal_pointer(&label);
    }
    return NULL;
}

bool sequence_label(Maze *maze, const Sequence *sequence, Random *random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree uint32_t *steps = g_new(uint32_t, count);
    for (uint32_t cell = 0; cell < count; cell++)
        steps[cell] = NO_CELL;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        steps[maze->solution[step]] = step;
        maze->labels[maze->solution[step]] = sequence->term(&maze->recipe, step);
    }
    for (uint32_t cell = 0; cell < count; cell++) {
        if (!maze->labels[cell])
            maze->labels[cell] = find_decoy(maze, sequence, steps, cell, random);
        if (!maze->labels[cell])
            return false;
    }
    return true;
}
