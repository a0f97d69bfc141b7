#include "maze/search.h"

#include <string.h>

Search search_new(const Grid *grid) {
    return (Search){grid, g_new(uint32_t, grid->cell_count), 0, g_malloc(grid->cell_count)};
}

void search_run(Search *search, const uint8_t *open, uint32_t root) {
    const Grid grid = *search->grid; /* a copy, which the bytes stored below cannot alias */
    uint32_t *order = search->order, reached = 1;
    uint8_t *homeward = memset(search->homeward, UNREACHED, grid.cell_count);
    homeward[order[0] = root] = AT_ROOT;
    for (uint32_t head = 0; head < reached; head++) {
        uint32_t cell = order[head];
        FOR_EACH_SIDE (side, open[cell] & ~SIDE(homeward[cell])) {
            uint32_t next = grid_next(&grid, cell, side);
            if (homeward[next] == UNREACHED) {
                homeward[next] = (uint8_t)grid_back(&grid, cell, side);
                order[reached++] = next;
            }
        }
    }
    search->reached = reached;
}

/* Steps from the root, by cell. Release with g_free. */
static uint32_t *search_distances(const Search *search) {
    uint32_t *distance = g_new0(uint32_t, search->grid->cell_count);
    for (uint32_t i = 1; i < search->reached; i++)
        distance[search->order[i]] = distance[search_parent(search, search->order[i])] + 1;
    return distance;
}

void search_clear(Search *search) {
    g_free(search->order);
    g_free(search->homeward);
}

uint32_t *distances_from(const Grid *grid, const uint8_t *open, uint32_t root) {
    g_auto(Search) search = search_new(grid);
    search_run(&search, open, root);
    return search_distances(&search);
}
