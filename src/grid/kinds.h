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
    int gap;        /* between the centre lines of the walls that a pencil usually passes between */
    int least_door; /* a narrower side never opens */
    int whole_door; /* the narrowest where no shape trims the cells; 0 if that is `least_door` */
    int column_pitch, row_pitch;
    int overhang; /* what staggered cells, or the centre of rings, add to the width and the height */
    int cells;    /* for each hundred of columns times rows */
    int span;     /* how many of the size's columns, or rows, go to a cell */

    bool has_rings;       /* so its size is one number, which is both its columns and its rows */
    bool has_longer_rows; /* a row may have more cells than the size has columns */
    bool is_right_angled;
    bool has_off_center_doors;
    bool has_two_cell_bridges; /* one cell has too few sides for a passage to cross another in it */

    /* For a grid that needs no mesh when it fills a rectangle; and its `least_door` then. */
    Grid *(*rectangle)(uint32_t columns, uint32_t rows);
    int rectangle_door;
} Tiling;

extern const Tiling TILINGS[GRID_KIND_COUNT];
const char *grid_choices(int index);

/* For a kind that has a `tile`. NULL if at this size its cells do not hang together. */
Grid *grid_mesh(GridKind kind, uint32_t columns, uint32_t rows);
