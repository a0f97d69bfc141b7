/* A priority queue of numbers: the least key comes out first, and of equal keys the least number. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    uint32_t value;
} HeapItem;

/* It starts as {0}. */
typedef struct {
    HeapItem *items;
    size_t count, room;
} Heap;

static inline void heap_clear(Heap *heap) {
    g_free(heap->items);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heap, heap_clear)

static inline bool heap_precedes(HeapItem a, HeapItem b) {
    return a.key < b.key || (a.key == b.key && a.value < b.value);
}

static inline void heap_push(Heap *heap, uint64_t key, uint32_t value) {
    if (heap->count == heap->room) {
        heap->room = 2 * heap->room + 64;
        heap->items = g_renew(HeapItem, heap->items, heap->room);
    }
    HeapItem item = {key, value};
    size_t at = heap->count++;
    for (; at > 0 && heap_precedes(item, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

/* The heap must not be empty. */
static inline HeapItem heap_pop(Heap *heap) {
    HeapItem *items = heap->items;
    HeapItem least = items[0];
    HeapItem last = items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        if (child + 1 < heap->count && heap_precedes(items[child + 1], items[child]))
            child++;
        if (!heap_precedes(items[child], last))
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return least;
}
