#include "maze/design/lure.h"

#include "maze/bearing.h"

enum { MOST_CELLS_SEEN = 96, FARTHEST_GLANCE = 6, SEARCH_WEIGHT = 12, NEAR_MISS_WEIGHT = 6 };

/* What it counts for that the wrong way is nearer the goal after so many steps. People look ahead by
 * different amounts, and all of them see the first step. */
static const int GLANCE_WEIGHTS[FARTHEST_GLANCE + 1] = {[1] = 7, [2] = 1, [3] = 2, [4] = 5, [5] = 1, [6] = 1};

/* A cell of the decoy, as it is reached from the door. */
typedef struct {
    uint32_t entry; /* the cell's wall that it is entered by */
    uint32_t from;  /* the index of the cell before it */
    uint32_t depth;
} SeenCell;

typedef struct {
    SeenCell cells[MOST_CELLS_SEEN + MOST_SIDES]; /* nearest first */
    uint32_t count;
    uint32_t fork;
} View;

static Goal goal_new(const Maze *maze, int direction) {
    const Grid *grid = maze->grid;
    uint32_t last = maze->solution_length - 1;
    Goal goal = {g_new(int64_t, grid->cell_count), g_new(int64_t, last + 1), direction};
    Spot spot = rough_spot(grid, maze->solution[direction > 0 ? last : 0]);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        goal.remoteness[cell] = remoteness(grid, cell, spot);
    int64_t worst = 0;
    for (uint32_t from_goal = 0; from_goal <= last; from_goal++) {
        uint32_t step = direction > 0 ? last - from_goal : from_goal;
        goal.worst_ahead[step] = worst;
        worst = MAX(worst, goal.remoteness[maze->solution[step]]);
    }
    return goal;
}

LureMeter lure_meter_new(const Maze *maze, const Branches *branches) {
    return (LureMeter){maze, branches, {goal_new(maze, 1), goal_new(maze, -1)}};
}

void lure_meter_clear(LureMeter *meter) {
    for (int i = 0; i < 2; i++) {
        g_free(meter->goals[i].remoteness);
        g_free(meter->goals[i].worst_ahead);
    }
}

static void look_through(const LureMeter *meter, uint32_t door, View *view) {
    const Grid *grid = meter->maze->grid;
    view->fork = meter->branches->of[wall_cell(door)].fork;
    view->cells[0] = (SeenCell){grid_opposite(grid, door), .depth = 1};
    view->count = 1;
    for (uint32_t head = 0; head < view->count && view->count < MOST_CELLS_SEEN; head++) {
        SeenCell here = view->cells[head];
        uint32_t cell = wall_cell(here.entry);
        FOR_EACH_SIDE (side, meter->maze->open[cell] & ~SIDE(wall_side(here.entry))) {
            uint32_t entry = grid_opposite(grid, wall_of(cell, side));
            if (meter->branches->of[wall_cell(entry)].depth > 0)
                view->cells[view->count++] = (SeenCell){entry, head, here.depth + 1};
        }
    }
}

/* For someone who compares the two ways at the fork. */
static int lure_at_a_glance(const Maze *maze, const View *view, const Goal *goal) {
    int lure = 0;
    uint32_t seen = 0;
    for (uint32_t depth = 1; depth <= FARTHEST_GLANCE; depth++) {
        int64_t wrong = INT64_MAX;
        for (; seen < view->count && view->cells[seen].depth == depth; seen++)
            wrong = MIN(wrong, goal->remoteness[wall_cell(view->cells[seen].entry)]);
        int64_t step = view->fork + (int64_t)depth * goal->direction;
        int64_t right = goal->remoteness[maze->solution[CLAMP(step, 0, maze->solution_length - 1)]];
        lure += GLANCE_WEIGHTS[depth] * compare_numbers(right, wrong);
    }
    return lure;
}

/* For someone who tries all that is nearer the goal before following the route away from it. */
static int lure_to_a_search(const View *view, const Goal *goal) {
    bool is_searched[G_N_ELEMENTS(view->cells)];
    int searched = 0;
    for (uint32_t i = 0; i < view->count; i++) {
        bool is_reached = i == 0 || is_searched[view->cells[i].from];
        is_searched[i] =
            is_reached && goal->remoteness[wall_cell(view->cells[i].entry)] < goal->worst_ahead[view->fork];
        searched += is_searched[i];
    }
    return SEARCH_WEIGHT * searched / (int)MAX(1, view->count) - SEARCH_WEIGHT / 2;
}

/* Whether it leads from afar to within a wall or so of the goal. */
static bool is_near_miss(const View *view, const Goal *goal) {
    for (uint32_t i = 0; i < view->count; i++)
        if (view->cells[i].depth > FARTHEST_GLANCE &&
            goal->remoteness[wall_cell(view->cells[i].entry)] <= (int64_t)2 * ROUGH_UNIT * ROUGH_UNIT)
            return true;
    return false;
}

static int lure_toward(const Maze *maze, const View *view, const Goal *goal) {
    return lure_at_a_glance(maze, view, goal) + lure_to_a_search(view, goal) +
           NEAR_MISS_WEIGHT * is_near_miss(view, goal);
}

DoorLure lure_measure(const LureMeter *meter, uint32_t door) {
    View view;
    look_through(meter, door, &view);
    return (DoorLure){lure_toward(meter->maze, &view, &meter->goals[0]) +
                          lure_toward(meter->maze, &view, &meter->goals[1]),
                      view.cells[view.count - 1].depth};
}
