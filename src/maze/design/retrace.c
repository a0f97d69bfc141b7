#include "maze/design/retrace.h"

#include "base/long_loops.h"

typedef struct {
    const Grid *grid;
    Tracer *tracer;
    uint8_t *untold; /* by cell: the open sides that the tracer has yet to hear of */
    uint32_t *stack;
} Retracer;

/* An animation is flat until its end, so a tunnel goes through the cells of its bridge. */
static void tell_rest_of_tunnel(const Retracer *retracer, uint32_t mouth) {
    const Grid *flat = retracer->grid->base;
    Tracer *tracer = retracer->tracer;
    uint32_t first = grid_cell_behind(flat, mouth);
    uint32_t way_out = grid_opposite(flat, grid_opposite(retracer->grid, mouth));
    if (first != wall_cell(way_out))
        tracer->step(tracer, STEP_OPEN, first,
                     grid_side_to(flat, first, flat->sides[first], wall_cell(way_out)));
    tracer->step(tracer, STEP_OPEN, wall_cell(way_out), wall_side(way_out));
}

/* Gives the cell on the other side. */
static uint32_t tell_passage(const Retracer *retracer, uint32_t cell, unsigned side) {
    uint32_t next = grid_next(retracer->grid, cell, side);
    retracer->untold[cell] &= ~SIDE(side);
    retracer->untold[next] &= ~SIDE(grid_back(retracer->grid, cell, side));
    retracer->tracer->step(retracer->tracer, STEP_OPEN, cell, side);
    if (grid_is_tunnel(retracer->grid, cell, side))
        tell_rest_of_tunnel(retracer, wall_of(cell, side));
    return next;
}

/* Depth first. */
static void tell_all_from(const Retracer *retracer, uint32_t root) {
    size_t depth = 0;
    retracer->stack[depth++] = root;
    for (uint64_t steps = 0; depth > 0 && !cancelled_at(steps); steps++) {
        uint32_t cell = retracer->stack[depth - 1];
        if (retracer->untold[cell])
            retracer->stack[depth++] = tell_passage(retracer, cell, first_side(retracer->untold[cell]));
        else
            depth--;
    }
}

void design_retrace(const Maze *maze, Tracer *tracer) {
    const Grid *grid = maze->grid;
    g_autofree uint8_t *untold = g_memdup2(maze->open, grid->cell_count);
    g_autofree uint32_t *stack = g_new(uint32_t, grid->cell_count + maze->loops);
    Retracer retracer = {grid, tracer, untold, stack};
    /* Without ends there is no route to show. */
    const uint32_t *route = maze->solution ? maze->solution : &grid->middle;
    uint32_t length = MAX(1, maze->solution_length);

    tracer->step(tracer, STEP_START, route[0], 0);
    for (EACH_UNTIL_CANCELLED(step, 0, length)) {
        uint32_t cell = route[step];
        tracer->step(tracer, STEP_WAIT, cell, 0);
        if (step + 1 < length)
            tell_passage(&retracer, cell, grid_side_to(grid, cell, untold[cell], route[step + 1]));
    }
    for (uint32_t step = 0; step < length && !cancelled(); step++)
        tell_all_from(&retracer, route[step]);
}
