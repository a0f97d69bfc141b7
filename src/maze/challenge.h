/* How good a puzzle a solved maze is, in the measures that docs/difficulty.md defines. */
#pragma once

#include "maze/solvers.h"

typedef struct {
    uint32_t reach;                 /* cells near the solution */
    uint32_t forks;                 /* wrong turns that go deep */
    uint32_t deepest, first_depth;  /* of all the wrong turns, and of the first */
    uint32_t efforts[SOLVER_COUNT]; /* cells that each solver enters */
} Challenge;

/* It means nothing if cancelled. */
Challenge challenge_of(const Maze *maze);
/* The least depth of a wrong turn that counts among the `forks`. */
uint32_t deep_fork_depth(const Grid *grid);
