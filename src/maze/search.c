#include "maze/search.h"

#include "base/long_loops.h"

Search search_new(const Grid *grid) {
    return (Search){grid, .order = g_new(uint32_t, grid->cell_count), .homeward = g_malloc(grid->cell_count)};
}

/* The grid is passed as a copy, which can stay in registers while bytes are stored. */
static inline __attribute__((always_inline)) void spread(Search *search, Grid grid, const uint8_t *open) {
    uint32_t *order = search->order;
    uint8_t *homeward = search->homeward;
    size_t reached = search->reached;
    for (size_t head = 0; head < reached && !cancelled_at(head); head++) {
        uint32_t cell = order[head];
        FOR_EACH_SIDE (side, open[cell] & ~SIDE(homeward[cell])) {
            uint32_t next = grid_next(&grid, cell, side);
            if (homeward[next] == UNREACHED) {
                homeward[next] = (uint8_t)grid_back(&grid, cell, side);
                order[reached++] = next;
            }
        }
    }
    search->reached = (uint32_t)reached;
}

void search_run(Search *search, const uint8_t *open, uint32_t root) {
    memset(search->homeward, UNREACHED, search->grid->cell_count);
    search->homeward[root] = AT_ROOT;
    search->order[0] = root;
    search->reached = 1;
    /* Two copies are compiled, so that neither has to test the kind of grid at each step. */
    Grid grid = *search->grid;
    if (grid.links) {
        spread(search, grid, open);
    } else {
        grid.links = NULL;
        spread(search, grid, open);
    }
}

void search_clear(Search *search) {
    g_free(search->order);
    g_free(search->homeward);
}

uint32_t *distances_from(const Grid *grid, const uint8_t *open, uint32_t root) {
    g_auto(Search) search = search_new(grid);
    search_run(&search, open, root);
    uint32_t *distance = g_new0(uint32_t, grid->cell_count);
    for (EACH_UNTIL_CANCELLED(i, 1, search.reached)) {
        uint32_t cell = search.order[i];
        distance[cell] = distance[search_parent(&search, cell)] + 1;
    }
    return distance;
}
