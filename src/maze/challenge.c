#include "maze/challenge.h"

#include "base/cancel.h"
#include "maze/branches.h"

uint32_t deep_fork_depth(const Grid *grid) {
    /* A third of the square root, rounded up. */
    return (uint32_t)MAX(4, whole_root(grid->cell_count - 1) / 3 + 1);
}

/* The cells within an eighth of the square root of their number, in steps on the grid without its walls. */
static uint32_t cells_near_solution(const Maze *maze) {
    const Grid *grid = maze->grid;
    g_autofree bool *is_near = g_new0(bool, grid->cell_count);
    g_autofree uint32_t *queue = g_new(uint32_t, grid->cell_count);
    uint32_t reached = 0;
    for (; reached < maze->solution_length; reached++) {
        queue[reached] = maze->solution[reached];
        is_near[queue[reached]] = true;
    }
    uint32_t head = 0;
    for (int64_t steps = (whole_root(grid->cell_count) + 4) / 8; steps > 0 && !cancelled(); steps--)
        for (uint32_t end = reached; head < end; head++)
            FOR_EACH_SIDE (side, grid->sides[queue[head]]) {
                uint32_t next = grid_next(grid, queue[head], side);
                if (!is_near[next])
                    queue[reached++] = next;
                is_near[next] = true;
            }
    return reached;
}

Challenge challenge_of(const Maze *maze) {
    Challenge challenge = {.reach = cells_near_solution(maze)};
    g_auto(Branches) branches = branches_of(maze);
    uint32_t deep = deep_fork_depth(maze->grid);
    for (uint32_t i = 0; i < branches.count; i++) {
        challenge.forks += branches.list[i].depth >= deep;
        challenge.deepest = MAX(challenge.deepest, branches.list[i].depth);
    }
    challenge.first_depth = branches.count ? branches.list[0].depth : 0;
    for (SolverKind kind = 0; kind < SOLVER_COUNT && !cancelled(); kind++)
        challenge.efforts[kind] = solver_effort(maze, kind);
    return challenge;
}
