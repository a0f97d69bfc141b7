/* Lessons in which each step must be to the next of a series: counting, an alphabet, or words. */
#include "lesson/makers.h"

#include <string.h>

enum { TRIES_A_CELL = 60 };

static char *term(const Recipe *recipe, int64_t index) {
    if (recipe->lesson == LESSON_COUNTING)
        return number_label(recipe->from + index * recipe->step);
    return g_strdup(material_item(recipe->material, (guint)index));
}

/* Something that might be taken for the term: a number a little off, or an item a little out of turn.
 * NULL if this draw gives none. */
static char *near_miss(const Maze *maze, int64_t index, Random *random) {
    static const int OFFSETS[] = {1, -1, 2, -2, 3, -3, 10, -10};
    const Recipe *recipe = &maze->recipe;
    int offset = OFFSETS[random_below(random, G_N_ELEMENTS(OFFSETS))];
    if (recipe->lesson == LESSON_COUNTING) {
        int64_t number = recipe->from + index * recipe->step + offset;
        bool is_a_term = ABS(recipe->step) > 1 && offset % recipe->step == 0; /* by ones, every number is */
        return is_a_term || (number < 0 && recipe->from > 0) ? NULL : number_label(number);
    }
    const GPtrArray *decoys = recipe->material->decoys;
    if (decoys->len)
        return g_strdup(decoys->pdata[random_below(random, decoys->len)]);
    int64_t count = maze->solution_length;
    return term(recipe, ((index + offset) % count + count) % count);
}

/* It may not be what a neighbour on the route calls for next, nor the same as a neighbour. */
static bool is_harmless(const Maze *maze, const uint32_t *place, uint32_t cell, const char *label,
                        bool is_choosy) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t next = grid_next(maze->grid, cell, side);
        if (place[next] + 1 < maze->solution_length && place[next] != NO_CELL &&
            strcmp(label, maze->labels[maze->solution[place[next] + 1]]) == 0)
            return false;
        if (is_choosy && g_strcmp0(label, maze->labels[next]) == 0)
            return false;
    }
    return true;
}

/* The term that a pupil would be looking for near this cell. */
static int64_t term_sought(const Maze *maze, uint32_t cell) {
    uint32_t nearest = 0;
    Spot spot = grid_spot(maze->grid, cell);
    for (uint32_t step = 1; step < maze->solution_length; step++)
        if (spot_distance_squared(grid_spot(maze->grid, maze->solution[step]), spot) <
            spot_distance_squared(grid_spot(maze->grid, maze->solution[nearest]), spot))
            nearest = step;
    return nearest + 1;
}

bool label_sequence(Maze *maze, Random *random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree uint32_t *place = memset(g_new(uint32_t, count), 0xff, count * sizeof(uint32_t));
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        place[maze->solution[step]] = step;
        maze->labels[maze->solution[step]] = term(&maze->recipe, step);
    }
    for (uint32_t cell = 0; cell < count; cell++)
        for (int try = 0; !maze->labels[cell]; try++) {
            if (try == TRIES_A_CELL)
                return false;
            g_autofree char *label = near_miss(maze, term_sought(maze, cell), random);
            if (label && is_harmless(maze, place, cell, label, try < TRIES_A_CELL / 2))
                maze->labels[cell] = g_steal_pointer(&label);
        }
    return true;
}
