/* Revision 0 of a series: each decoy is a near miss that leads nowhere. */
#include "kinds/lessons/retired.h"

enum { TRIES_A_CELL = 60 };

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

bool retired_sequence_label(Maze *maze, const Sequence *sequence, Random *random) {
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
