/* What a designed maze is to be like, for its difficulty and its size. */
#pragma once

#include "maze/level.h"

enum { SEEN_TO_END = 3 }; /* the deepest dead end that is plain at a glance */

typedef struct {
    Range aim;        /* for the score; any will do if the recipe is not tuned */
    int score;        /* the best within the aim for a grid of this size */
    uint32_t route;   /* cells on the solution */
    uint32_t decoys;  /* wrong turns */
    uint32_t deepest; /* for a child, the most cells on the way to a dead end; otherwise 0 */
    uint32_t effort;  /* cells that a solver should have to enter */
    int tempting;     /* the share of the decoys, in percent, that look better than the right way */
    bool fills_page;  /* the score is high enough for the route to go everywhere */
    bool holds_back;  /* the grid could be much harder than it is to be */
} Brief;

Brief brief_for(const Recipe *recipe, const Grid *grid);
/* The cells in which a design for this score, in tenths, comes out best. */
int64_t designed_cells(const Recipe *recipe, int score);
