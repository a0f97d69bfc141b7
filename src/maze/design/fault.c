#include "maze/design/fault.h"

#include "maze/challenge.h"

/* In percent: of the cells, or for forks of their square root. */
enum { LEAST_REACH = 90, MOST_ROUTE = 36, LEAST_FORKS = 85 };

static int64_t excess(int64_t value, int64_t limit) {
    return MAX(0, value - limit);
}

int64_t score_fault(const Maze *maze, const Brief *brief) {
    /* Short dead ends leave doors little to adjust, and swaps would lengthen them. */
    int64_t weight = brief->deepest ? 12 : 1;
    return abs(range_miss(brief->aim, maze->score)) * weight / 2;
}

static int64_t fault_of_effort(SolverKind kind, int64_t effort, const Brief *brief) {
    /* One who looks ahead never enters the last cells of a dead end. */
    int64_t wanted = kind == SOLVER_LOOK_AHEAD ? brief->effort * 4 / 5 : brief->effort;
    return llabs(effort - wanted) * (kind == SOLVER_NEAREST ? 2 : 1);
}

int64_t effort_fault(const Maze *maze, const Brief *brief) {
    int64_t fault = 0;
    for (SolverKind kind = 0; kind < SOLVER_COUNT; kind++)
        fault += fault_of_effort(kind, solver_effort(maze, kind), brief);
    return fault;
}

int64_t whole_fault(const Maze *maze, const Brief *brief) {
    Challenge challenge = challenge_of(maze);
    int64_t fault = score_fault(maze, brief);
    for (SolverKind kind = 0; kind < SOLVER_COUNT; kind++)
        fault += fault_of_effort(kind, challenge.efforts[kind], brief);
    if (!brief->fills_page)
        return fault;

    int64_t cells = maze->grid->cell_count;
    int64_t side = whole_root(cells);
    fault += 4 * excess(cells * LEAST_REACH / 100, challenge.reach);
    if (brief->deepest)
        return fault + side * (4 * excess(challenge.deepest, brief->deepest) +
                               8 * excess(challenge.first_depth, SEEN_TO_END));
    return fault + 8 * excess(maze->solution_length, cells * MOST_ROUTE / 100) +
           3 * side * excess(side * LEAST_FORKS / 100, challenge.forks);
}
