#include "maze/prove.h"

#include "maze/search.h"

const char *prove(const Grid *grid, const uint8_t *open, uint32_t loops) {
    uint64_t open_sides = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (open[cell] & ~grid->sides[cell])
            return "a passage leads nowhere";
        FOR_EACH_SIDE (side, open[cell]) {
            if (!(open[grid_next(grid, cell, side)] & SIDE(grid_back(grid, cell, side))))
                return "a passage is open from one side only";
            open_sides++;
        }
    }
    g_auto(Search) search = search_new(grid);
    search_run(&search, open, 0);
    if (search.reached < grid->cell_count)
        return "some cells cannot be reached";
    /* Connected, so each passage beyond a spanning tree's closes one loop. */
    return open_sides / 2 == (uint64_t)grid->cell_count - 1 + loops ? NULL
                                                                    : "it has the wrong number of loops";
}
