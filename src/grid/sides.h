/* A cell's sides are numbered clockwise from 0, and a set of sides has a bit for each. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NORTH, EAST, SOUTH, WEST }; /* the sides of a square cell */
enum { MOST_SIDES = 8 };           /* so that a set of sides is a byte */

/* The set of one side. */
#define SIDE(side) (1U << (side))

/* Runs the statement that follows for each side of the set, lowest first. The set is read once. */
#define FOR_EACH_SIDE(side, set)                                                                             \
    for (unsigned rest_##side = (set), side; rest_##side && ((side) = first_side(rest_##side), true);        \
         rest_##side = without_first_side(rest_##side))

static inline unsigned square_opposite_side(unsigned side) {
    return side ^ 2;
}

static inline bool has_side(unsigned set, unsigned side) {
    return set >> side & 1;
}

/* The set of one side or the empty set, without a branch. */
static inline unsigned side_if(bool wanted, unsigned side) {
    return (unsigned)wanted << side;
}

/* The set of the sides from 0 to count - 1. */
static inline unsigned all_sides(unsigned count) {
    return SIDE(count) - 1;
}

/* The set must not be empty. */
static inline unsigned first_side(unsigned set) {
    return (unsigned)__builtin_ctz(set);
}

static inline unsigned without_first_side(unsigned set) {
    return set & (set - 1);
}

static inline unsigned side_count(unsigned set) {
    /* Without a CPU flag that we cannot assume, __builtin_popcount is a library call. */
    static const uint8_t BITS_IN[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return BITS_IN[set & 0xf] + BITS_IN[set >> 4 & 0xf];
}
