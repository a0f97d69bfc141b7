/* Four ways in which people go about a maze. A maze is hard only if all of them find it so. */
#pragma once

#include "maze/maze.h"

typedef enum {
    SOLVER_NEAREST,    /* goes on from whichever place that it has reached is nearest the goal */
    SOLVER_PENCIL,     /* turns toward the goal at a fork, and backs up only from a dead end */
    SOLVER_BOTH_ENDS,  /* works from each end in turn, toward where it left off at the other */
    SOLVER_LOOK_AHEAD, /* the pencil, but it looks down each way first, and enters none that it sees end */
    SOLVER_COUNT
} SolverKind;

/* The cells that it enters before it is through, from whichever end takes fewer. */
uint32_t solver_effort(const Maze *maze, SolverKind kind);
