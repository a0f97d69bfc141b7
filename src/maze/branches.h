/* A solved maze seen as its solution, and the branches that leave it. */
#pragma once

#include "maze/maze.h"

/* Where a cell lies. In a braided maze, it belongs to the branch that reaches it soonest. */
typedef struct {
    uint32_t fork;   /* the step of the solution that it is on, or that its branch leaves from */
    uint32_t depth;  /* passages from there; 0 on the solution */
    uint32_t branch; /* an index of `list`, or NO_CELL on the solution */
} BranchPlace;

typedef struct {
    uint32_t door;  /* the wall of the solution's cell through which it is entered */
    uint32_t fork;  /* the step of that cell */
    uint32_t depth; /* of its deepest cell */
} Branch;

typedef struct {
    BranchPlace *of; /* by cell */
    Branch *list;    /* from the start to the finish */
    uint32_t count;
} Branches;

Branches branches_of(const Maze *maze);
/* How many leave the solution before this step of it. */
uint32_t branches_before(const Branches *branches, uint32_t step);
void branches_clear(Branches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Branches, branches_clear)
