/* Give each wall a random weight, and always open the lightest that leads out of the maze so far. */
#include "carve/carver.h"

/* A binary heap of walls, each with its weight in the upper half. */
typedef struct {
    uint64_t *items;
    size_t count, capacity;
} Heap;

INLINE void heap_lift(Heap *heap, size_t at, uint64_t item) {
    for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

INLINE void heap_push(Heap *heap, uint64_t item) {
    if (heap->count == heap->capacity) {
        heap->capacity = MAX(256, 2 * heap->capacity);
        heap->items = g_renew(uint64_t, heap->items, heap->capacity);
    }
    heap_lift(heap, heap->count++, item);
}

/* The hole sinks to a leaf without a branch to mispredict, and the last item rises from there. */
INLINE uint64_t heap_pop(Heap *heap) {
    uint64_t lightest = heap->items[0];
    size_t at = 0, last = --heap->count;
    for (size_t child = 1; child < last; child = 2 * at + 1) {
        child += heap->items[child + 1] < heap->items[child];
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap_lift(heap, at, heap->items[last]);
    return lightest;
}

INLINE void true_prim(Carver *carver) {
    Heap heap = {0};
    Fresh fresh = fresh_new(carver);
    uint32_t cell = random_start(carver);
    for (uint32_t visited = 1; visited < carver->cell_count; visited++) {
        fresh_visit(carver, fresh, cell);
        /* A wall is met once only, so its weight can be drawn then. */
        FOR_EACH_SIDE (side, fresh.sides[cell]) {
            heap_push(&heap, (uint64_t)random_bits(&carver->random, 32) << 32 | wall_of(cell, side));
            trace(carver, STEP_WAIT, across(carver, cell, side), 0);
        }
        uint32_t wall;
        do
            wall = (uint32_t)heap_pop(&heap);
        while (!(fresh.sides[wall_cell(wall)] & SIDE(wall_side(wall))));
        cell = open_side(carver, wall_cell(wall), wall_side(wall));
        trace(carver, STEP_SETTLE, cell, 0);
    }
    fresh_free(fresh);
    g_free(heap.items);
}

DEFINE_ALGORITHM(carve_true_prim, true_prim)
