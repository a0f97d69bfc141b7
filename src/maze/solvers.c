#include "maze/solvers.h"

#include "base/cancel.h"
#include "base/heap.h"
#include "maze/bearing.h"

enum { SIGHT = 4 }; /* the cells that one who looks ahead takes in at a glance */
#define DEAD_END INT64_MAX

/* Someone who works from one end. */
typedef struct {
    const Maze *maze;
    bool *entered; /* by cell */
    uint32_t count;
    uint32_t cell; /* the last that was entered */
    Heap ways;     /* the cells that could be entered next, the most wanted first */
} Walker;

static Walker walker_new(const Maze *maze, uint32_t from) {
    Walker walker = {maze, g_new0(bool, maze->grid->cell_count), .count = 1, .cell = from};
    walker.entered[from] = true;
    return walker;
}

static void walker_clear(Walker *walker) {
    g_free(walker->entered);
    heap_clear(&walker->ways);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walker, walker_clear)

/* How near the goal the way through a side has come after `sight` cells, or DEAD_END. */
static int64_t look_down(const Walker *walker, uint32_t cell, unsigned side, Spot goal, int sight) {
    const Grid *grid = walker->maze->grid;
    uint32_t next = grid_next(grid, cell, side);
    if (walker->entered[next])
        return DEAD_END;
    int64_t nearest = remoteness(grid, next, goal);
    if (sight == 1 || nearest == 0)
        return nearest;
    nearest = DEAD_END;
    FOR_EACH_SIDE (onward, walker->maze->open[next] & ~SIDE(grid_back(grid, cell, side))) {
        int64_t seen = look_down(walker, next, onward, goal, sight - 1);
        nearest = MIN(nearest, seen);
    }
    return nearest;
}

/* A pencil takes the ways of the last fork before those of any other. */
static uint64_t latest_first(const Walker *walker, int64_t looks) {
    return (uint64_t)(UINT32_MAX - walker->count) << 32 | (uint64_t)MIN(looks, UINT32_MAX);
}

static void note_ways(Walker *walker, SolverKind kind, Spot goal) {
    const Maze *maze = walker->maze;
    bool keeps_pencil_down = kind == SOLVER_PENCIL || kind == SOLVER_LOOK_AHEAD;
    FOR_EACH_SIDE (side, maze->open[walker->cell]) {
        int64_t looks = look_down(walker, walker->cell, side, goal, kind == SOLVER_LOOK_AHEAD ? SIGHT : 1);
        if (looks != DEAD_END)
            heap_push(&walker->ways, keeps_pencil_down ? latest_first(walker, looks) : (uint64_t)looks,
                      grid_next(maze->grid, walker->cell, side));
    }
}

/* Enters one more cell. False if there is none left. */
static bool advance(Walker *walker, SolverKind kind, uint32_t goal) {
    note_ways(walker, kind, rough_spot(walker->maze->grid, goal));
    while (walker->entered[walker->cell]) {
        if (!walker->ways.count)
            return false;
        walker->cell = heap_pop(&walker->ways).value;
    }
    walker->entered[walker->cell] = true;
    walker->count++;
    return !cancelled_at(walker->count);
}

static uint32_t effort_from(const Maze *maze, SolverKind kind, uint32_t from, uint32_t to) {
    g_auto(Walker) walker = walker_new(maze, from);
    bool can_go_on = true;
    while (can_go_on && walker.cell != to)
        can_go_on = advance(&walker, kind, to);
    return walker.count;
}

static uint32_t effort_from_both(const Maze *maze, uint32_t start, uint32_t finish) {
    g_auto(Walker) one = walker_new(maze, start);
    g_auto(Walker) other = walker_new(maze, finish);
    bool can_go_on = true;
    while (can_go_on && !other.entered[one.cell] && !one.entered[other.cell])
        can_go_on = one.count == other.count ? advance(&one, SOLVER_BOTH_ENDS, other.cell)
                                             : advance(&other, SOLVER_BOTH_ENDS, one.cell);
    return one.count + other.count - 1; /* both entered the cell where they met */
}

uint32_t solver_effort(const Maze *maze, SolverKind kind) {
    uint32_t start = maze->start.gate.cell;
    uint32_t finish = maze->finish.gate.cell;
    if (kind == SOLVER_BOTH_ENDS)
        return effort_from_both(maze, start, finish);
    uint32_t forward = effort_from(maze, kind, start, finish);
    uint32_t backward = effort_from(maze, kind, finish, start);
    return MIN(forward, backward);
}
