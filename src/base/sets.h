/* Disjoint sets of small integers (union-find). The entry for a set's root is minus the set's size, and the
 * entry for any other item is its parent. */
#pragma once

#include "base/tables.h"
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef int32_t Sets;

/* Makes each item a set of its own, which is an entry of -1. */
static inline void sets_reset(Sets *sets, uint32_t count) {
    memset(sets, 0xff, count * sizeof *sets);
}

/* Release with g_free. */
static inline Sets *sets_new(uint32_t count) {
    Sets *sets = table_new(Sets, (size_t)count + 1);
    sets_reset(sets, count);
    return sets;
}

/* Gives the root of an item's set, and halves the way there for next time. */
static inline uint32_t sets_find(Sets *sets, uint32_t item) {
    while (sets[item] >= 0) {
        int32_t parent = sets[item];
        int32_t grandparent = sets[parent];
        if (grandparent < 0)
            return (uint32_t)parent;
        sets[item] = grandparent;
        item = (uint32_t)grandparent;
    }
    return item;
}

static inline uint32_t sets_size(Sets *sets, uint32_t item) {
    return (uint32_t)-sets[sets_find(sets, item)];
}

/* False if the two were in one set already. */
static inline bool sets_join(Sets *sets, uint32_t a, uint32_t b) {
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b)
        return false;
    uint32_t larger = sets[a] <= sets[b] ? a : b;
    uint32_t smaller = a ^ b ^ larger; /* the other one, without a branch that is hard to predict */
    sets[larger] += sets[smaller];
    sets[smaller] = (int32_t)larger;
    return true;
}
