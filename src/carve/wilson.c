/* From each cell outside the maze, wander until the maze is met, and carve the walk without its loops. */
#include "carve/carver.h"

enum { IN_MAZE = MOST_SIDES };

INLINE void wilson(Carver *carver) {
    /* Remembering only the last way out of each cell is what erases the loops. */
    g_autofree uint8_t *last_exit = table_new(uint8_t, carver->cell_count);
    /* Any root gives every maze alike, and the middle is the soonest found. */
    last_exit[carver->grid->middle] = IN_MAZE;
    trace(carver, STEP_START, carver->grid->middle, 0);
    for (uint32_t first = 0; first < carver->cell_count; first++) {
        for (uint32_t cell = first; last_exit[cell] != IN_MAZE;) {
            trace(carver, STEP_TRAIL, cell, 0);
            unsigned side = random_walk_side(carver, cell);
            last_exit[cell] = (uint8_t)side;
            cell = across(carver, cell, side);
        }
        for (uint32_t cell = first; last_exit[cell] != IN_MAZE;) {
            unsigned side = last_exit[cell];
            last_exit[cell] = IN_MAZE;
            cell = open_side(carver, cell, side);
        }
    }
}

DEFINE_ALGORITHM(carve_wilson, wilson)
