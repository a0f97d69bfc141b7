#include "grid/kinds.h"

#include "base/spelling.h"

DEFINE_CHOICES(grid_choices, "square", "block|blocks")

/* The cells are the rooms, and a block is half a cell wide. An even size has a block more at its far end. */
static Grid *grid_of_blocks(uint32_t columns, uint32_t rows) {
    Grid *grid = grid_rectangle((columns + 1) / 2, (rows + 1) / 2);
    grid->kind = GRID_BLOCK;
    grid->bounds = (Box){0, 0, (columns + 1) / 2.0, (rows + 1) / 2.0};
    return grid;
}

Grid *grid_new(GridKind kind, uint32_t columns, uint32_t rows) {
    return kind == GRID_BLOCK ? grid_of_blocks(columns, rows) : grid_rectangle(columns, rows);
}
