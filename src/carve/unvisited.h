/* For each cell, the sides that lead to cells not yet visited. */
#pragma once

#include "carve/carver.h"

/* On a rectangle, `memory` has a spare row before `sides` and another after. A visit can then update all four
 * neighbours without testing which of them exist. */
typedef struct {
    uint8_t *memory;
    uint8_t *sides;
} Unvisited;

INLINE Unvisited unvisited_new(const Carver *carver) {
    size_t spare = carver->links ? 0 : carver->columns;
    uint8_t *memory = table_new(uint8_t, carver->cell_count + 2 * spare);
    memcpy(memory + spare, carver->sides, carver->cell_count);
    return (Unvisited){memory, memory + spare};
}

INLINE void mark_visited(const Carver *carver, Unvisited unvisited, uint32_t cell) {
    if (carver->links) {
        FOR_EACH_SIDE (side, carver->sides[cell])
            unvisited.sides[across(carver, cell, side)] &= ~SIDE(side_back(carver, cell, side));
        return;
    }
    uint8_t *here = unvisited.sides + cell;
    *(here - carver->columns) &= ~SIDE(SOUTH);
    *(here + carver->columns) &= ~SIDE(NORTH);
    *(here - 1) &= ~SIDE(EAST);
    *(here + 1) &= ~SIDE(WEST);
}

/* The unvisited sides are among those that the cell has, so this takes them away. */
INLINE unsigned visited_sides(const Carver *carver, Unvisited unvisited, uint32_t cell) {
    return carver->sides[cell] ^ unvisited.sides[cell];
}

INLINE void unvisited_free(Unvisited unvisited) {
    g_free(unvisited.memory);
}
