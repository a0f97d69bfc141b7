/* The order in which a route visits the districts. */
#pragma once

#include "maze/design/districts.h"

typedef struct {
    uint8_t stops[MOST_DISTRICTS]; /* neighbours, from the start's district to the finish's, none twice */
    unsigned count;
} Tour;

/* One that leaves out few districts, and would take someone who heads for the goal through about `effort`
 * cells, from either end. */
Tour tour_plan(const Maze *maze, const Districts *districts, uint32_t effort, Random *random);
