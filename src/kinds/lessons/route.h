#pragma once

#include "maze/maze.h"

/* Sets the maze's solution and ends: a walk of exactly that length, from the top row to the bottom. With
 * `keeps_apart` it never runs beside itself. False if this try has come to nothing. */
bool route_lay(Maze *maze, uint32_t length, bool keeps_apart, Random *random);
/* The same, but each cell before the last has two or more neighbours that the walk has not been to yet. */
bool route_lay_with_choices(Maze *maze, uint32_t length, Random *random);

typedef struct {
    uint32_t length;
    bool keeps_apart;
    int heading; /* across the page, as its labels are read: 1 to the right, -1 to the left, or 0 for any */
} RouteShape;

/* The same, but each cell before the last has a neighbour that is off the route. */
bool route_lay_with_wrong_turns(Maze *maze, RouteShape shape, Random *random);
