/* Take a random cell from those that border the maze, and join it to a random neighbour inside. */
#include "carve/unvisited.h"

/* Adds the neighbour across `side` unless it is visited or listed already, and gives the frontier's new
 * length. To spare a branch that chance would decide, it always writes, and adds 0 or 1 to the length. */
INLINE size_t add_to_frontier(const Carver *carver, Unvisited unvisited, uint32_t cell, unsigned side,
                              uint32_t *frontier, size_t count) {
    bool is_unvisited = has_side(unvisited.sides[cell], side);
    uint32_t next = across_if(carver, is_unvisited, cell, side);
    frontier[count] = next;
    if (carver->tracer && is_unvisited)
        trace(carver, STEP_WAIT, next, 0);
    unsigned back = side_back(carver, cell, side) % MOST_SIDES; /* in range even if there is no such side */
    bool borders_only_this_cell = visited_sides(carver, unvisited, next) == SIDE(back);
    return count + (is_unvisited & borders_only_this_cell);
}

INLINE void prim(Carver *carver) {
    g_autofree uint32_t *frontier = g_new(uint32_t, carver->cell_count + 1);
    size_t count = 0;
    Unvisited unvisited = unvisited_new(carver);
    uint32_t cell = random_start(carver);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        mark_visited(carver, unvisited, cell);
        FOR_ANY_SIDE (side, carver)
            count = add_to_frontier(carver, unvisited, cell, side, frontier, count);
        uint32_t *pick = &frontier[random_below(&carver->random, (uint32_t)count)];
        cell = *pick;
        *pick = frontier[--count];
        open_side(carver, cell, random_side(carver, visited_sides(carver, unvisited, cell)));
        trace(carver, STEP_SETTLE, cell, 0);
    }
    unvisited_free(unvisited);
}

DEFINE_ALGORITHM(carve_prim, prim)
