/* Give each wall a random weight, and always open the lightest that leads out of the maze so far. */
#include "carve/unvisited.h"

/* A binary heap, lightest first. An item has a weight in its upper 32 bits and a wall in its lower. */
typedef struct {
    uint64_t *items;
    size_t count, capacity;
} Heap;

/* Puts the item in the hole, or as far above it as its weight requires. */
INLINE void heap_sift_up(Heap *heap, size_t hole, uint64_t item) {
    while (hole > 0) {
        size_t parent = (hole - 1) / 2;
        if (heap->items[parent] <= item)
            break;
        heap->items[hole] = heap->items[parent];
        hole = parent;
    }
    heap->items[hole] = item;
}

INLINE void heap_push(Heap *heap, uint32_t weight, uint32_t wall) {
    if (heap->count == heap->capacity) {
        heap->capacity = MAX(256, 2 * heap->capacity);
        heap->items = g_renew(uint64_t, heap->items, heap->capacity);
    }
    heap_sift_up(heap, heap->count++, (uint64_t)weight << 32 | wall);
}

/* Gives the lightest wall. Its hole moves all the way down, and the last item is sifted up from there:
 * unlike the usual sift down, that needs no branch on the weights at each level. */
INLINE uint32_t heap_pop(Heap *heap) {
    uint32_t lightest = (uint32_t)heap->items[0];
    size_t last = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        bool second_is_lighter = heap->items[child + 1] < heap->items[child];
        child += second_is_lighter;
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap_sift_up(heap, hole, heap->items[last]);
    return lightest;
}

INLINE void true_prim(Carver *carver) {
    Heap heap = {0};
    Unvisited unvisited = unvisited_new(carver);
    uint32_t cell = random_start(carver);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        mark_visited(carver, unvisited, cell);
        /* A wall is met once only, so its weight can be drawn then. */
        FOR_EACH_SIDE (side, unvisited.sides[cell]) {
            heap_push(&heap, random_bits(&carver->random, 32), wall_of(cell, side));
            trace(carver, STEP_WAIT, across(carver, cell, side), 0);
        }
        uint32_t wall;
        do
            wall = heap_pop(&heap);
        while (!has_side(unvisited.sides[wall_cell(wall)], wall_side(wall)));
        cell = open_side(carver, wall_cell(wall), wall_side(wall));
        trace(carver, STEP_SETTLE, cell, 0);
    }
    unvisited_free(unvisited);
    g_free(heap.items);
}

DEFINE_ALGORITHM(carve_true_prim, true_prim)
