/* Walk to unvisited cells; when stuck, back up to the last cell that has an unvisited neighbour. */
#include "carve/unvisited.h"

INLINE void backtrack(Carver *carver) {
    g_autofree uint32_t *stack = table_new(uint32_t, carver->cell_count);
    uint32_t depth = 0;
    Unvisited unvisited = unvisited_new(carver);
    uint32_t cell = random_start(carver);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        mark_visited(carver, unvisited, cell);
        while (!unvisited.sides[cell]) {
            trace(carver, STEP_SETTLE, cell, 0);
            cell = stack[--depth];
        }
        unsigned ways_on = unvisited.sides[cell];
        /* Only an animation needs to come back to a cell whose last way is being taken. The push is
         * branchless: the cell is always written, and stays only if the stack grows. */
        bool will_return = carver->tracer || without_first_side(ways_on);
        stack[depth] = cell;
        depth += will_return;
        trace(carver, STEP_WAIT, cell, 0);
        cell = open_side(carver, cell, random_side(carver, ways_on));
    }
    /* An animation goes on to show the way back to the start. */
    trace(carver, STEP_SETTLE, cell, 0);
    while (carver->tracer && depth > 0)
        trace(carver, STEP_SETTLE, stack[--depth], 0);
    unvisited_free(unvisited);
}

DEFINE_ALGORITHM(carve_backtracker, backtrack)
