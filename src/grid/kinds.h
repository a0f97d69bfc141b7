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
} Tiling;

extern const Tiling TILINGS[GRID_KIND_COUNT];
const char *grid_choices(int index);

/* A plain rectangle of squares or blocks. */
Grid *grid_plain(GridKind kind, uint32_t columns, uint32_t rows);
/* Any kind but blocks, as a mesh. NULL if at this size its cells do not hang together. */
Grid *grid_mesh(GridKind kind, uint32_t columns, uint32_t rows);
