/* Keep a list of cells, and grow from its newest, its oldest or a random one until none can grow. */
#include "carve/unvisited.h"

/* In order of age. A removed cell leaves a hole, NO_CELL, until the holes are the majority. */
typedef struct {
    uint32_t *cells;
    uint32_t first, end; /* neither the first nor the last is a hole */
    uint32_t count;      /* without the holes */
} ActiveList;

INLINE void close_holes(ActiveList *active) {
    uint32_t kept = 0;
    for (uint32_t i = active->first; i < active->end; i++)
        if (active->cells[i] != NO_CELL)
            active->cells[kept++] = active->cells[i];
    active->first = 0;
    active->end = kept;
}

INLINE void remove_active(ActiveList *active, uint32_t index) {
    active->cells[index] = NO_CELL;
    active->count--;
    if (active->count == 0)
        return;
    if (index == active->first) {
        do
            active->first++;
        while (active->cells[active->first] == NO_CELL);
    } else if (index == active->end - 1) {
        do
            active->end--;
        while (active->cells[active->end - 1] == NO_CELL);
    }
    if (active->end - active->first > 2 * active->count)
        close_holes(active);
}

INLINE uint32_t choose_index(Carver *carver, const ActiveList *active) {
    int roll = (int)random_below(&carver->random, 100);
    if (roll < carver->options.newest)
        return active->end - 1;
    if (roll < carver->options.newest + carver->options.oldest)
        return active->first;
    uint32_t index;
    do
        index = active->first + random_below(&carver->random, active->end - active->first);
    while (active->cells[index] == NO_CELL);
    return index;
}

/* Picks cells, and removes those with no unvisited neighbour, until it finds one that has some. NO_CELL once
 * the list is empty. */
INLINE uint32_t choose_cell(Carver *carver, ActiveList *active, Unvisited unvisited) {
    do {
        uint32_t index = choose_index(carver, active);
        uint32_t cell = active->cells[index];
        if (unvisited.sides[cell])
            return cell;
        remove_active(active, index);
        trace(carver, STEP_SETTLE, cell, 0);
    } while (active->count);
    return NO_CELL;
}

INLINE void growing_tree(Carver *carver) {
    g_autofree uint32_t *cells = g_new(uint32_t, carver->cell_count);
    ActiveList active = {cells, .first = 0, .end = 1, .count = 1};
    Unvisited unvisited = unvisited_new(carver);
    cells[0] = random_start(carver);
    mark_visited(carver, unvisited, cells[0]);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        uint32_t cell = choose_cell(carver, &active, unvisited);
        uint32_t next = open_side(carver, cell, random_side(carver, unvisited.sides[cell]));
        mark_visited(carver, unvisited, next);
        cells[active.end++] = next;
        active.count++;
        trace(carver, STEP_WAIT, next, 0);
    }
    /* An animation goes on to show the list being emptied. */
    if (carver->tracer)
        choose_cell(carver, &active, unvisited);
    unvisited_free(unvisited);
}

DEFINE_ALGORITHM(carve_growing_tree, growing_tree)
