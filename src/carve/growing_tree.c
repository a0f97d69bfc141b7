/* Keep a list of cells, and grow from its newest, its oldest or a random one until none can grow. */
#include "carve/carver.h"

/* In order of age. A retired cell leaves a hole, and holes are squeezed out when they are the majority. */
typedef struct {
    uint32_t *cells;
    uint32_t first, end, count;
} Active;

INLINE void retire(Active *active, uint32_t at) {
    active->cells[at] = NO_CELL;
    if (--active->count == 0)
        return;
    while (active->cells[active->first] == NO_CELL)
        active->first++;
    while (active->cells[active->end - 1] == NO_CELL)
        active->end--;
    if (active->end - active->first > 2 * active->count) {
        uint32_t kept = 0;
        for (uint32_t i = active->first; i < active->end; i++)
            if (active->cells[i] != NO_CELL)
                active->cells[kept++] = active->cells[i];
        *active = (Active){active->cells, 0, kept, kept};
    }
}

INLINE uint32_t choose(Carver *carver, const Active *active) {
    int roll = (int)random_below(&carver->random, 100);
    if (roll < carver->options.newest)
        return active->end - 1;
    if (roll < carver->options.newest + carver->options.oldest)
        return active->first;
    uint32_t at;
    do
        at = active->first + random_below(&carver->random, active->end - active->first);
    while (active->cells[at] == NO_CELL);
    return at;
}

INLINE void grow(Carver *carver) {
    Active active = {g_new(uint32_t, carver->cell_count), 0, 1, 1};
    Fresh fresh = fresh_new(carver);
    active.cells[0] = random_start(carver);
    fresh_visit(carver, fresh, active.cells[0]);
    while (active.count) {
        uint32_t at = choose(carver, &active), cell = active.cells[at];
        if (fresh.sides[cell]) {
            cell = open_side(carver, cell, random_side(carver, fresh.sides[cell]));
            fresh_visit(carver, fresh, cell);
            active.cells[active.end++] = cell;
            active.count++;
            trace(carver, STEP_WAIT, cell, 0);
        } else {
            retire(&active, at);
            trace(carver, STEP_SETTLE, cell, 0);
        }
    }
    fresh_free(fresh);
    g_free(active.cells);
}

DEFINE_ALGORITHM(carve_growing_tree, grow)
