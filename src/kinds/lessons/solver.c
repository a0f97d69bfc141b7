#include "kinds/lessons/solver.h"

#include "base/scan.h"

enum { MOST_STEPS = 1000000 };

typedef struct {
    const Maze *maze;
    const LessonRule *rule;
    uint32_t *trail;
    bool *visited;
    int steps;
    int routes;
    bool matches_solution;
} Solver;

bool label_as_number(const char *label, int64_t *number) {
    return scan_whole(&label, number) && scan_end(&label);
}

static void count_route(Solver *solver, uint32_t length) {
    const Maze *maze = solver->maze;
    solver->routes++;
    solver->matches_solution = length == maze->solution_length &&
                               memcmp(solver->trail, maze->solution, length * sizeof *solver->trail) == 0;
}

/* The recursion is as deep as the longest walk, which the limits on size keep to some tens of thousands. */
static void explore(Solver *solver, uint32_t cell, uint32_t index) {
    const Maze *maze = solver->maze;
    const LessonRule *rule = solver->rule;
    if (solver->visited[cell])
        return;
    solver->steps++;
    if (solver->steps > MOST_STEPS)
        return;
    if (rule->may_enter && !rule->may_enter(&maze->recipe, maze->labels[cell], index))
        return;

    solver->trail[index] = cell;
    if (cell == maze->finish.gate.cell) {
        count_route(solver, index + 1);
        return;
    }
    solver->visited[cell] = true;
    FOR_EACH_SIDE (side, maze->open[cell])
        if (!rule->may_leave || rule->may_leave(maze, cell, side))
            explore(solver, grid_next(maze->grid, cell, side), index + 1);
    solver->visited[cell] = false;
}

const char *lesson_prove(const Maze *maze, const LessonRule *rule) {
    g_autofree uint32_t *trail = g_new(uint32_t, maze->grid->cell_count);
    g_autofree bool *visited = g_new0(bool, maze->grid->cell_count);
    Solver solver = {maze, rule, trail, visited};
    explore(&solver, maze->start.gate.cell, 0);
    if (solver.steps > MOST_STEPS || solver.routes != 1)
        return "its labels do not allow exactly one route";
    return solver.matches_solution ? NULL : "its labels lead another way than its answer";
}
