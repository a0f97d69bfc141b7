#include "maze/branches.h"

#include "base/cancel.h"

static uint32_t add_branch(Branches *branches, uint32_t door, uint32_t fork) {
    branches->list[branches->count] = (Branch){door, fork};
    return branches->count++;
}

Branches branches_of(const Maze *maze) {
    const Grid *grid = maze->grid;
    size_t most_branches = MIN(grid->cell_count, (size_t)maze->solution_length * MOST_SIDES);
    Branches branches = {g_new(BranchPlace, grid->cell_count), g_new(Branch, most_branches)};
    memset(branches.of, 0xff, grid->cell_count * sizeof *branches.of);
    g_autofree uint32_t *queue = g_new(uint32_t, grid->cell_count);
    uint32_t reached = 0;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        branches.of[maze->solution[step]] = (BranchPlace){step, 0, NO_CELL};
        queue[reached++] = maze->solution[step];
    }
    for (uint32_t head = 0; head < reached && !cancelled_at(head); head++) {
        uint32_t cell = queue[head];
        BranchPlace here = branches.of[cell];
        FOR_EACH_SIDE (side, maze->open[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            if (branches.of[next].fork != NO_CELL)
                continue;
            uint32_t branch =
                here.depth ? here.branch : add_branch(&branches, wall_of(cell, side), here.fork);
            branches.of[next] = (BranchPlace){here.fork, here.depth + 1, branch};
            branches.list[branch].depth = here.depth + 1;
            queue[reached++] = next;
        }
    }
    return branches;
}

uint32_t branches_before(const Branches *branches, uint32_t step) {
    uint32_t least = 0;
    uint32_t most = branches->count;
    while (least < most) {
        uint32_t middle = least + (most - least) / 2;
        if (branches->list[middle].fork < step)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

void branches_clear(Branches *branches) {
    g_free(branches->of);
    g_free(branches->list);
}
