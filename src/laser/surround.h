/* What a title or a mark needs to know of the maze that it stands beside. */
#pragma once

#include "base/path.h"
#include "laser/spec.h"
#include "maze/maze.h"

typedef struct {
    const Maze *maze;
    const LaserSpec *spec;

    /* In cell widths. */
    const Path *border; /* without curves */
    Box extent;

    /* In points. */
    double scale, wall;
    double corridor; /* the usual room between walls */
} Surround;
