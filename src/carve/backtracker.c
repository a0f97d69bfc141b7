/* Walk to unvisited cells; when stuck, back up to the last cell that has one. */
#include "carve/carver.h"

INLINE void backtrack(Carver *carver) {
    g_autofree uint32_t *stack = table_new(uint32_t, carver->cell_count);
    Fresh fresh = fresh_new(carver);
    uint32_t cell = random_start(carver), depth = 0;
    for (;;) {
        fresh_visit(carver, fresh, cell);
        while (!fresh.sides[cell]) {
            trace(carver, STEP_SETTLE, cell, 0);
            if (depth == 0) {
                fresh_free(fresh);
                return;
            }
            cell = stack[--depth];
        }
        stack[depth] = cell;
        /* A cell with one way left has no more to give, and only a watcher needs to see it again. */
        depth += carver->tracer || (fresh.sides[cell] & (fresh.sides[cell] - 1));
        trace(carver, STEP_WAIT, cell, 0);
        cell = open_side(carver, cell, random_side(carver, fresh.sides[cell]));
    }
}

DEFINE_ALGORITHM(carve_backtracker, backtrack)
