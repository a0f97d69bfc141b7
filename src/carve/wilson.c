/* From each cell outside the maze, wander until the maze is met, and carve the walk without its loops. */
#include "carve/carver.h"

enum { IN_MAZE = MOST_SIDES }; /* in place of a side, in `last_exit` */

/* Remembering only the last way out of each cell is what erases the walk's loops. False if cancelled. */
INLINE bool walk_to_maze(Carver *carver, uint8_t *last_exit, uint32_t cell, uint32_t cells_done) {
    do {
        trace(carver, STEP_TRAIL, cell, 0);
        unsigned side;
        if (!random_walk_side(carver, cell, cells_done, &side))
            return false;
        last_exit[cell] = (uint8_t)side;
        cell = across(carver, cell, side);
    } while (last_exit[cell] != IN_MAZE);
    return true;
}

/* Gives how many cells it added. */
INLINE uint32_t carve_walk(Carver *carver, uint8_t *last_exit, uint32_t cell) {
    uint32_t added = 0;
    do {
        unsigned side = last_exit[cell];
        last_exit[cell] = IN_MAZE;
        cell = open_side(carver, cell, side);
        added++;
    } while (last_exit[cell] != IN_MAZE);
    return added;
}

INLINE void wilson(Carver *carver) {
    g_autofree uint8_t *last_exit = table_new(uint8_t, carver->cell_count);
    /* Mazes are equally likely whichever cell begins them, and the first walk finds the middle soonest. */
    last_exit[carver->grid->middle] = IN_MAZE;
    trace(carver, STEP_START, carver->grid->middle, 0);
    uint32_t cells_done = 1;
    for (uint32_t first = 0; first < carver->cell_count; first++) {
        if (last_exit[first] == IN_MAZE)
            continue;
        if (!walk_to_maze(carver, last_exit, first, cells_done))
            return;
        cells_done += carve_walk(carver, last_exit, first);
    }
}

DEFINE_ALGORITHM(carve_wilson, wilson)
