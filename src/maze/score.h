/* The difficulty score, which docs/difficulty.md defines, and the solution that it is measured along. */
#pragma once

#include "maze/maze.h"
#include "maze/search.h"

/* Room to score one maze again and again while its passages change. */
typedef struct {
    const Maze *maze;
    Search search;   /* from the start */
    GArray *route;   /* of cells, from start to finish */
    uint8_t *tree;   /* of a braided maze: each cell's open sides, without those that close loops */
    uint8_t *height; /* by cell: the cells on the longest way on from it, counted as far as a solver sees */
    uint32_t *live;  /* by cell: the live cells in the branch that begins there */
    uint32_t *steps_to_finish, *steps_to_start; /* by cell, as if there were no walls; only on a mesh */
} Scorer;

Scorer scorer_new(const Maze *maze);
/* The score in tenths, in linear time. Leaves the search and the route up to date. Gives -1 instead if some
 * cell cannot be reached, or if cancelled. */
int scorer_run(Scorer *scorer);
void scorer_clear(Scorer *scorer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scorer, scorer_clear)

/* Finds the solution and the score of a maze that has its walls and its ends. */
void maze_solve(Maze *maze);
