/* Give each wall a random weight, and always open the lightest that leads out of the maze so far. */
#include "carve/unvisited.h"

#define LIMIT_STEP (UINT64_C(1) << 27) /* a 32nd of the range of weights */

/* An item has a weight in its upper 32 bits and a wall in its lower. */
typedef struct {
    uint64_t *items;
    size_t count, capacity;
} Walls;

/* The maze grows round most heavy walls before their turn comes, so they are kept out of the heap. */
typedef struct {
    uint64_t limit;
    Walls light; /* those under the limit, as a binary heap with the lightest first */
    Walls heavy; /* the rest, in no order */
} Frontier;

/* Puts the item in the hole, or as far above it as its weight requires. */
INLINE void heap_sift_up(Walls *heap, size_t hole, uint64_t item) {
    while (hole > 0) {
        size_t parent = (hole - 1) / 2;
        if (heap->items[parent] <= item)
            break;
        heap->items[hole] = heap->items[parent];
        hole = parent;
    }
    heap->items[hole] = item;
}

INLINE void append(Walls *walls, uint64_t item) {
    if (walls->count == walls->capacity) {
        walls->capacity = MAX(256, 2 * walls->capacity);
        walls->items = g_renew(uint64_t, walls->items, walls->capacity);
    }
    walls->items[walls->count++] = item;
}

INLINE void heap_push(Walls *heap, uint64_t item) {
    append(heap, item);
    heap_sift_up(heap, heap->count - 1, item);
}

/* Gives the lightest wall. Its hole moves all the way down, and the last item is sifted up from there:
 * unlike the usual sift down, that needs no branch on the weights at each level. */
INLINE uint32_t heap_pop(Walls *heap) {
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

INLINE bool leads_out(Unvisited unvisited, uint32_t wall) {
    return has_side(unvisited.sides[wall_cell(wall)], wall_side(wall));
}

INLINE void frontier_add(Frontier *frontier, uint64_t item) {
    if (item >> 32 < frontier->limit)
        heap_push(&frontier->light, item);
    else
        append(&frontier->heavy, item);
}

static void raise_limit(Frontier *frontier, Unvisited unvisited) {
    size_t count = frontier->heavy.count;
    frontier->heavy.count = 0;
    frontier->limit += LIMIT_STEP;
    for (size_t i = 0; i < count; i++)
        if (leads_out(unvisited, (uint32_t)frontier->heavy.items[i]))
            frontier_add(frontier, frontier->heavy.items[i]);
}

INLINE uint32_t take_lightest(Frontier *frontier, Unvisited unvisited) {
    uint32_t wall;
    do {
        while (frontier->light.count == 0)
            raise_limit(frontier, unvisited);
        wall = heap_pop(&frontier->light);
    } while (!leads_out(unvisited, wall));
    return wall;
}

INLINE void true_prim(Carver *carver) {
    Frontier frontier = {0};
    Unvisited unvisited = unvisited_new(carver);
    uint32_t cell = random_start(carver);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        mark_visited(carver, unvisited, cell);
        /* A wall is met once only, so its weight can be drawn then. */
        FOR_EACH_SIDE (side, unvisited.sides[cell]) {
            uint64_t weight = random_bits(&carver->random, 32);
            frontier_add(&frontier, weight << 32 | wall_of(cell, side));
            trace(carver, STEP_WAIT, across(carver, cell, side), 0);
        }
        uint32_t wall = take_lightest(&frontier, unvisited);
        cell = open_side(carver, wall_cell(wall), wall_side(wall));
        trace(carver, STEP_SETTLE, cell, 0);
    }
    unvisited_free(unvisited);
    g_free(frontier.light.items);
    g_free(frontier.heavy.items);
}

DEFINE_ALGORITHM(carve_true_prim, true_prim)
