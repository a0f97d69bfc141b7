/* Stairs lead through a side beyond those that their cell has, to a cell of another floor. */
#pragma once

#include "grid/grid.h"

enum { STAIRS_SIDE = MOST_SIDES - 1 };

static inline bool grid_is_stairs(const Grid *grid, uint32_t cell, unsigned side) {
    return grid->faces && side >= grid->faces[cell].side_count;
}

static inline bool grid_has_stairs(const Grid *grid, uint32_t cell) {
    return has_side(grid->sides[cell], STAIRS_SIDE) && grid_is_stairs(grid, cell, STAIRS_SIDE);
}

/* Of a cell that has stairs: the one at their other end. */
static inline uint32_t grid_landing(const Grid *grid, uint32_t cell) {
    return grid->links[cell].next[STAIRS_SIDE];
}
