/* The algorithms. Each opens a spanning tree of a grid, seeing neighbours and never outlines. */
#pragma once

#include "base/random.h"
#include "grid/grid.h"

typedef enum { SCAN_ROWS, SCAN_COLUMNS, SCAN_RANDOM } HuntScan;
typedef enum { ELLER_IN_ORDER, ELLER_SHUFFLED } EllerOrder;

/* Chances are in percent. */
typedef struct {
    int hunt_scan, hunt_rate;
    int eller_order, eller_join, eller_descend;
    int newest, oldest; /* growing-tree; the rest of the time it picks at random */
} CarveOptions;

#define DEFAULT_CARVE_OPTIONS ((CarveOptions){.eller_join = 50, .eller_descend = 50, .newest = 50})

typedef enum {
    STEP_START,  /* the cell begins the maze */
    STEP_OPEN,   /* a passage opens through the side */
    STEP_CLOSE,  /* a wall is built on the side */
    STEP_WAIT,   /* the cell goes on a stack or a frontier */
    STEP_SETTLE, /* the cell comes off it, having nothing more to give */
    STEP_HUNT,   /* a scan has found the cell */
    STEP_MOVE,   /* a walk passes through the cell */
    STEP_TRAIL,  /* a walk that is not yet carved reaches the cell */
} Step;

typedef struct Tracer {
    void (*step)(struct Tracer *tracer, Step step, uint32_t cell, unsigned side);
} Tracer;

typedef struct Carver Carver;

typedef struct {
    const char *name;
    void (*carve)(const Carver *carver);
    const char *character;
    const char *keys; /* that it reads, between bars */
    bool uniform;
    bool builds_walls; /* its trace starts from an open floor */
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
    ALGORITHM_COUNT
};
extern const Algorithm ALGORITHMS[ALGORITHM_COUNT];
const char *algorithm_choices(int index);

/* Gives each cell's open sides. The tracer may be NULL, and never changes the result. */
uint8_t *carve(const Grid *grid, int algorithm, const CarveOptions *options, Random random, Tracer *tracer);
