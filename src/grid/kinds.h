/* The kinds of grid. */
#pragma once

#include "grid/grid.h"

/* IDs hold these numbers: add to the end only. */
typedef enum { GRID_SQUARE, GRID_BLOCK, GRID_KIND_COUNT } GridKind;

const char *grid_choices(int index);
Grid *grid_new(GridKind kind, uint32_t columns, uint32_t rows);
