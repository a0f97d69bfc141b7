/* Stairs lead through a side beyond those that their cell has, to a cell of another floor. */
#pragma once

#include "grid/grid.h"

/* Of a cell that has stairs: the one at their other end. */
static inline uint32_t grid_landing(const Grid *grid, uint32_t cell) {
    return grid->links[cell].next[STAIRS_SIDE];
}
