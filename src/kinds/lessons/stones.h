/* A lesson in which one may step only on the members of a set, in any order. */
#pragma once

#include "kinds/lessons/board.h"

/* Labels to deal from. One that is there several times comes up more often. */
typedef struct {
    GPtrArray *members, *others;
} Stones;

typedef void (*GatherStones)(const Recipe *recipe, Stones *stones, Random *random);

/* Members also lie away from the route, just beyond the decoys, so that a wrong turn seems to lead on. */
Maze *stones_make(const Recipe *recipe, Grid *grid, GatherStones gather, Report *report);

/* Takes the label. */
void stones_add(GPtrArray *list, char *label, int copies);
