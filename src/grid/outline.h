/* Where a grid's cells and sides lie, for drawing. All in cell widths. */
#pragma once

#include "grid/grid.h"

/* The way through a side. */
typedef struct {
    Point middle, outward;
    double width;
} Door;

Point grid_center(const Grid *grid, uint32_t cell);
unsigned grid_side_count(const Grid *grid, uint32_t cell);
/* Corners are numbered across the grid. `index` counts clockwise round the cell, and wraps. */
uint32_t grid_corner(const Grid *grid, uint32_t cell, unsigned index);
uint32_t grid_corner_count(const Grid *grid);
Point grid_corner_point(const Grid *grid, uint32_t corner);
Point grid_cell_corner(const Grid *grid, uint32_t cell, unsigned index);
Spot grid_corner_spot(const Grid *grid, uint32_t cell, unsigned index);
Door grid_door(const Grid *grid, uint32_t cell, unsigned side);

typedef struct {
    Point point, heading;
} SidePlace;

/* From 0 at the side's first corner to 1 at its last. A side that follows a shape is taken as straight. */
SidePlace grid_side_place(const Grid *grid, uint32_t cell, unsigned side, double share);
bool grid_side_is_arc(const Grid *grid, uint32_t cell, unsigned side);
/* The points between the corners of a side that follows a shape; none for any other. */
Curve grid_side_curve(const Grid *grid, uint32_t cell, unsigned side);
/* Continues a path that ends at one corner of the side to the other. */
void grid_trace_side(const Grid *grid, uint32_t cell, unsigned side, bool backward, Path *path);
void grid_trace_cell(const Grid *grid, uint32_t cell, Path *path);
/* A jamb is the wall that stays beside the door in a long curved side, at its first corner or its last. */
void grid_trace_jamb(const Grid *grid, uint32_t cell, unsigned side, bool last, Path *path);

static inline Spot grid_side_middle(const Grid *grid, uint32_t wall) {
    Spot first = grid_corner_spot(grid, wall_cell(wall), wall_side(wall));
    Spot last = grid_corner_spot(grid, wall_cell(wall), wall_side(wall) + 1);
    return spot_between(first, last, 1, 2);
}
