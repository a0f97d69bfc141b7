/* Take a random cell from those that border the maze, and join it to a random neighbour inside. */
#include "carve/carver.h"

/* Whether `cell` is the only visited neighbour of the one across `side`, which is thus new to the frontier.
 */
INLINE bool first_to_reach(const Carver *carver, Fresh fresh, uint32_t cell, unsigned side) {
    return visited_sides(carver, fresh, across(carver, cell, side)) == SIDE(side_back(carver, cell, side));
}

INLINE void prim(Carver *carver) {
    g_autofree uint32_t *frontier = g_new(uint32_t, carver->cell_count + 1);
    Fresh fresh = fresh_new(carver);
    for (uint32_t cell = random_start(carver), count = 0;;) {
        fresh_visit(carver, fresh, cell);
        FOR_EACH_SIDE (side, fresh.sides[cell]) {
            frontier[count] = across(carver, cell, side);
            trace(carver, STEP_WAIT, frontier[count], 0);
            count += first_to_reach(carver, fresh, cell, side);
        }
        if (count == 0)
            break;
        uint32_t *pick = &frontier[random_below(&carver->random, count)];
        cell = *pick;
        *pick = frontier[--count];
        open_side(carver, cell, random_side(carver, visited_sides(carver, fresh, cell)));
        trace(carver, STEP_SETTLE, cell, 0);
    }
    fresh_free(fresh);
}

DEFINE_ALGORITHM(carve_prim, prim)
