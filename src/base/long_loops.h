/* Loops that stop when the work is cancelled, at no cost to each step. */
#pragma once

#include "base/cancel.h"

enum { STEPS_BETWEEN_ASKS = 1 << 14 };

/* Moves `slice_end` on, and gives whether there is more to do. */
static inline bool begin_slice(uint32_t index, uint32_t end, uint32_t *slice_end) {
    if (index >= end || cancelled())
        return false;
    *slice_end = end - index > STEPS_BETWEEN_ASKS ? index + STEPS_BETWEEN_ASKS : end;
    return true;
}

/* `for (EACH_UNTIL_CANCELLED(cell, 0, count))` counts from 0 to count - 1, in slices. It asks before each
 * slice, the first included, so it never works on what an earlier loop left unfinished. */
#define EACH_UNTIL_CANCELLED(index, first, end)                                                              \
    uint32_t index = (first), index##_slice_end = (index);                                                   \
    __builtin_expect((index) < index##_slice_end, 1) || begin_slice(index, end, &index##_slice_end);         \
    (index)++

/* For a loop whose rounds differ in size. `tally` starts at 0, and counts the steps since the last ask. */
static inline bool cancelled_after(uint32_t *tally, uint32_t steps) {
    *tally += steps;
    if (*tally < STEPS_BETWEEN_ASKS)
        return false;
    *tally = 0;
    return cancelled();
}
