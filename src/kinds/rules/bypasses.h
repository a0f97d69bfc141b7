/* Walls of a perfect maze that, if opened, would give another route from its start to its finish. */
#pragma once

#include "maze/maze.h"

/* Where a cell lies, as seen from the solution. */
typedef struct {
    uint32_t step;  /* of the solution, at which the way to the cell leaves it */
    uint32_t depth; /* the steps from there; 0 on the solution itself */
} RoutePlace;

typedef struct {
    uint32_t wall;
    RoutePlace near, far; /* of the wall's own cell, and of the one behind it */
} Bypass;

/* Of Bypass, from both faces of each wall. Those that would make a mere ring round a post are left out. */
GArray *bypasses_of(const Maze *maze);
/* Makes one more loop. */
void bypass_open(Maze *maze, const Bypass *bypass);

/* The steps of the solution that it goes round. */
static inline int bypass_span(const Bypass *bypass) {
    return abs((int)bypass->near.step - (int)bypass->far.step);
}

static inline int bypass_length(const Bypass *bypass) {
    return (int)(bypass->near.depth + 1 + bypass->far.depth);
}

static inline bool bypass_is_shortcut(const Bypass *bypass) {
    return bypass_length(bypass) < bypass_span(bypass);
}
