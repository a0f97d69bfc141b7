/* Wander at random, and open the wall behind whenever a cell is entered for the first time. */
#include "carve/carver.h"

INLINE void aldous_broder(Carver *carver) {
    uint32_t cell = random_start(carver);
    uint32_t visited = 1;
    while (visited < carver->cell_count) {
        unsigned side;
        if (!random_walk_side(carver, cell, visited, &side))
            return;
        uint32_t next = across(carver, cell, side);
        if (carver->open[next]) {
            trace(carver, STEP_MOVE, next, 0);
        } else {
            open_side(carver, cell, side);
            visited++;
        }
        cell = next;
    }
}

DEFINE_ALGORITHM(carve_aldous_broder, aldous_broder)
