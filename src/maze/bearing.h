/* How far apart cells look, as the crow flies. */
#pragma once

#include "grid/grid.h"

/* Coarser than a Spot's own unit, so that the square of any distance on any grid is in range. */
enum { ROUGH_UNIT = 32 };

static inline Spot rough_spot(const Grid *grid, uint32_t cell) {
    return spot_scale(grid_spot(grid, cell), 1, UNIT / ROUGH_UNIT);
}

/* The square of the distance to a rough spot. */
static inline int64_t remoteness(const Grid *grid, uint32_t cell, Spot goal) {
    return spot_distance_squared(rough_spot(grid, cell), goal);
}
