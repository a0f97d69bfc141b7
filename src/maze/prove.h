#pragma once

#include "grid/grid.h"

/* NULL if every cell can be reached and there are exactly `loops` loops; otherwise what is wrong. */
const char *prove(const Grid *grid, const uint8_t *open, uint32_t loops);
