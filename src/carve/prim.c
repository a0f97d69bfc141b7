/* Take a random cell from those that border the maze, and join it to a random neighbour inside. */
#include "carve/carver.h"

/* Lists the cell across `side` if `cell` is its only visited neighbour, for then it is new to the frontier.
 */
INLINE uint32_t list_neighbour(const Carver *carver, Fresh fresh, uint32_t cell, unsigned side,
                               uint32_t *slot) {
    bool is_fresh = fresh.sides[cell] >> side & 1;
    *slot = across_if(carver, is_fresh, cell, side);
    if (carver->tracer && is_fresh)
        trace(carver, STEP_WAIT, *slot, 0);
    return is_fresh &
           (visited_sides(carver, fresh, *slot) == SIDE(side_back(carver, cell, side) % MOST_SIDES));
}

INLINE void prim(Carver *carver) {
    g_autofree uint32_t *frontier = g_new(uint32_t, carver->cell_count + 1);
    Fresh fresh = fresh_new(carver);
    for (uint32_t cell = random_start(carver), count = 0;;) {
        fresh_visit(carver, fresh, cell);
        FOR_ANY_SIDE (side, carver)
            count += list_neighbour(carver, fresh, cell, side, &frontier[count]);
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
