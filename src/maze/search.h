/* Breadth-first search, which finds shortest ways. */
#pragma once

#include "grid/grid.h"

enum { AT_ROOT = MOST_SIDES, UNREACHED = 0xff };

typedef struct {
    const Grid *grid;
    uint32_t *order; /* the cells reached, nearest first */
    uint32_t reached;
    uint8_t *homeward; /* by cell: the side that leads toward the root, AT_ROOT or UNREACHED */
} Search;

Search search_new(const Grid *grid);
/* `open` gives each cell's open sides; the grid's own `sides` searches as if there were no walls.
 * If cancelled, it reaches fewer cells, but each of those still has its way to the root. */
void search_run(Search *search, const uint8_t *open, uint32_t root);
void search_clear(Search *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static inline uint32_t search_parent(const Search *search, uint32_t cell) {
    return grid_next(search->grid, cell, search->homeward[cell]);
}

/* Steps from the root, by cell. 0 for a cell that is not reached, as any may be if cancelled. Release with
 * g_free. */
uint32_t *distances_from(const Grid *grid, const uint8_t *open, uint32_t root);
