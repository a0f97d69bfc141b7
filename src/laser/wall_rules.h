/* How a kind of maze makes its walls, as far as a cut file depends on it. */
#pragma once

#include "maze/maze.h"

typedef struct {
    /* The share of a cell's width that a wall takes, or 0 if the user may choose. Fixed walls stand on a
     * square lattice, a whole cell apart, and their border is the grid's bounds. */
    double fixed_share;
    /* How many of the units that `cell-size` measures make up a cell's width. */
    int units_per_cell;
    /* Traces the walls' centre lines in cell widths. NULL if they are the sides of the grid's cells. */
    void (*trace_lines)(const Maze *maze, Path *path);
} WallRules;

WallRules wall_rules_of(const Maze *maze);

static inline bool walls_are_fixed(const WallRules *rules) {
    return rules->fixed_share > 0;
}
