/* The kinds of grid. */
#pragma once

#include "grid/mesh.h"

/* IDs hold these numbers: add to the end only. */
typedef enum {
    GRID_SQUARE,
    GRID_HEX,
    GRID_TRIANGLE,
    GRID_CIRCLE,
    GRID_OCTAGON,
    GRID_BRICK,
    GRID_PENTAGON,
    GRID_VORONOI,
    GRID_BLOCK,
    GRID_KIND_COUNT
} GridKind;

/* Lengths are in thousandths of a cell's width. */
typedef struct {
    const char *name, *description;
    void (*tile)(Mesh *mesh, int64_t columns, int64_t rows);
    int corridor;   /* the usual room between walls */
    int least_door; /* a narrower side never opens */
    int column_pitch, row_pitch;
    int cells; /* for each hundred of columns times rows */
    int span;  /* how many of the size's columns, or rows, go to a cell */
    /* For a grid that needs no mesh when it fills a rectangle; and its `least_door` then. */
    Grid *(*rectangle)(uint32_t columns, uint32_t rows);
    int rectangle_door;
} Tiling;

extern const Tiling TILINGS[GRID_KIND_COUNT];
const char *grid_choices(int index);

/* For a kind that has a `tile`. NULL if at this size its cells do not hang together. */
Grid *grid_mesh(GridKind kind, uint32_t columns, uint32_t rows);
