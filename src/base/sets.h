/* Disjoint sets of small integers. A root holds its set's size, negated; any other item, its parent. */
#pragma once

#include "base/tables.h"
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef int32_t Sets;

static inline void sets_reset(Sets *sets, uint32_t count) {
    memset(sets, 0xff, count * sizeof *sets);
}

/* Release with g_free. */
static inline Sets *sets_new(uint32_t count) {
    Sets *sets = table_new(Sets, (size_t)count + 1);
    sets_reset(sets, count);
    return sets;
}

static inline uint32_t sets_find(Sets *sets, uint32_t item) {
    while (sets[item] >= 0) {
        int32_t parent = sets[item];
        if (sets[parent] < 0)
            return (uint32_t)parent;
        item = (uint32_t)(sets[item] = sets[parent]);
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
    uint32_t larger = sets[a] <= sets[b] ? a : b, smaller = a ^ b ^ larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (int32_t)larger;
    return true;
}
