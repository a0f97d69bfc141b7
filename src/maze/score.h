/* The difficulty score, which docs/difficulty.md defines, and the solution that it is measured along. */
#pragma once

#include "maze/maze.h"
#include "maze/search.h"

/* Room to score one maze again and again while its passages change. */
typedef struct {
    const Maze *maze;
    Search search; /* from the start */
    GArray *route; /* of cells, from start to finish */
    uint8_t *tree, *height;
    uint32_t *live;
    uint32_t *beeline[2]; /* on a mesh: steps without walls to the finish, and to the start */
} Scorer;

Scorer scorer_new(const Maze *maze);
/* The score in tenths, in linear time, or -1 if some cell cannot be reached. Leaves the search and the route
 * up to date. */
int scorer_run(Scorer *scorer);
void scorer_clear(Scorer *scorer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scorer, scorer_clear)
