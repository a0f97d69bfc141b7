/* The algorithms. Each opens a spanning tree of a grid, and needs to know only which cells are neighbours. */
#pragma once

#include "base/random.h"
#include "carve/options.h"
#include "carve/tracer.h"
#include "grid/grid.h"

typedef struct Carver Carver;

typedef struct {
    const char *name; /* and its other spellings, separated by | */
    void (*carve)(const Carver *carver);
    const char *character; /* what its mazes look like */
    const char *keys;      /* those that it reads, separated by | */
    int walk_steps;        /* for each cell of a large square, if it walks at random */
    bool uniform;          /* every possible maze is equally likely */
    bool builds_walls;     /* its animation starts with no walls, and adds them */
    bool is_designed;      /* `carve` gives only the pattern that maze/design/ works from */
} Algorithm;

/* IDs hold these numbers: add to the end only. */
enum {
    HUNT_AND_KILL,
    BACKTRACKER,
    ELLER,
    KRUSKAL,
    PRIM,
    TRUE_PRIM,
    WILSON,
    ALDOUS_BRODER,
    DIVISION,
    SIDEWINDER,
    BINARY_TREE,
    GROWING_TREE,
    DESIGNED,
    ALGORITHM_COUNT
};
extern const Algorithm ALGORITHMS[ALGORITHM_COUNT];
const char *algorithm_choices(int index);

/* Gives each cell's open sides. The tracer may be NULL, and never changes the result.
 * If cancelled, the maze is unfinished. Release it with g_free. */
uint8_t *carve(const Grid *grid, int algorithm, const CarveOptions *options, Random random, Tracer *tracer);
