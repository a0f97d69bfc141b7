/* Cells and their neighbours. A Grid never changes once made, so threads share it.
 *
 * A plain rectangle of squares finds its neighbours by arithmetic and costs a byte a cell. Every other
 * grid is a mesh, with tables. What decides a maze is all in integers; Points serve only to draw it. */
#pragma once

#include "base/path.h"
#include "base/report.h"
#include "grid/sides.h"
#include "grid/spot.h"

#include <string.h>

#define NO_CELL UINT32_MAX

static inline void fill_with_no_cell(uint32_t *items, size_t count) {
    memset(items, 0xff, count * sizeof *items);
}

enum {
    MOST_CELLS = 100000000,
    MOST_MESH_CELLS = 4000000,
};

/* A side of a cell as one number, for lists of walls. */
static inline uint32_t wall_of(uint32_t cell, unsigned side) {
    return cell * MOST_SIDES + side;
}
static inline uint32_t wall_cell(uint32_t wall) {
    return wall / MOST_SIDES;
}
static inline unsigned wall_side(uint32_t wall) {
    return wall % MOST_SIDES;
}

typedef struct {
    uint32_t next[MOST_SIDES]; /* the cell across each side, or NO_CELL */
    uint8_t back[MOST_SIDES];  /* which of that cell's sides it is */
} Links;

/* Where a cell of a mesh lies. */
typedef struct {
    uint32_t corners[MOST_SIDES]; /* clockwise; side i runs from corner i to the next */
    uint8_t side_count;
    uint8_t arcs;         /* the sides that curve round the origin */
    uint8_t rim;          /* the sides that follow a shape's edge */
    uint32_t column, row; /* from 0 */
    Spot spot;            /* its centre, for making the maze */
    Point center;         /* its centre, for drawing */
} Face;

/* A side on the outer border, wide enough and clear enough for a way in. */
typedef struct {
    uint32_t cell;
    uint8_t side;
    uint8_t facing;         /* NORTH, EAST, SOUTH or WEST */
    bool is_in_last_letter; /* of a shape that has one */
} Gate;

/* A range of Grid.outline. */
typedef struct {
    uint32_t first, count;
} Curve;

/* What a grid lacks of the shape that it was cut to, in percent of the shape's outline. */
typedef struct {
    int too_fine;     /* for its cells */
    int beyond_rings; /* of a circle grid, at any size */
} ShapeLoss;

typedef struct Grid {
    int kind; /* a GridKind */
    uint32_t columns, rows, cell_count;
    uint8_t *sides;   /* for each cell, the sides that a passage can go through */
    int32_t steps[4]; /* on a plain rectangle: what crossing each side adds to a cell's number */
    uint32_t middle;  /* the cell nearest the centre */
    uint32_t gate_count;
    Box bounds;       /* in cell widths, like all of a grid's Points */
    double corridor;  /* the usual room between walls */
    double narrowest; /* the narrowest opening */
    bool round;       /* rings about the origin */
    ShapeLoss loss;
    Box shape_box; /* round the shape that it was cut to, with any parts that were lost; or all 0 */

    Links *links; /* this and all below are NULL on a plain rectangle */
    Face *faces;
    Point *corners;
    uint32_t corner_count;
    Gate *gates;
    Curve *curves;     /* with a shape: by corner, the points between it and the next along the border */
    Point *outline;    /* the points of all the curves */
    struct Grid *base; /* the grid that this is a branch of, which owns all but its sides and links */
} Grid;

Grid *grid_rectangle(uint32_t columns, uint32_t rows);
/* A copy of a mesh, for weaving. Its links and sides may be changed until it is shared. */
Grid *grid_branch(Grid *base);
/* Makes each of two walls lead to the other. */
void grid_link(Grid *grid, uint32_t one, uint32_t other);
Grid *grid_ref(Grid *grid);
void grid_unref(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_unref)

Gate grid_gate(const Grid *grid, uint32_t index);
/* NO_CELL if there is no such place, or a shape removed it. */
uint32_t grid_cell_at(const Grid *grid, uint32_t column, uint32_t row);
/* The sides of a cell that have nothing behind them. */
unsigned grid_border_sides(const Grid *grid, uint32_t cell);

/* The neighbour beyond a side. */
static inline uint32_t grid_next(const Grid *grid, uint32_t cell, unsigned side) {
    return grid->links ? grid->links[cell].next[side] : cell + (uint32_t)grid->steps[side];
}

/* Which of that neighbour's sides leads back. */
static inline unsigned grid_back(const Grid *grid, uint32_t cell, unsigned side) {
    return grid->links ? grid->links[cell].back[side] : square_opposite_side(side);
}

static inline uint32_t grid_column(const Grid *grid, uint32_t cell) {
    return grid->faces ? grid->faces[cell].column : cell % grid->columns;
}

static inline uint32_t grid_row(const Grid *grid, uint32_t cell) {
    return grid->faces ? grid->faces[cell].row : cell / grid->columns;
}

static inline Spot grid_spot(const Grid *grid, uint32_t cell) {
    if (grid->faces)
        return grid->faces[cell].spot;
    return (Spot){(int64_t)grid_column(grid, cell) * UNIT + UNIT / 2,
                  (int64_t)grid_row(grid, cell) * UNIT + UNIT / 2};
}

/* The same wall, as a side of the cell behind it. */
static inline uint32_t grid_opposite(const Grid *grid, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    unsigned side = wall_side(wall);
    return wall_of(grid_next(grid, cell, side), grid_back(grid, cell, side));
}

static inline uint32_t grid_cell_behind(const Grid *grid, uint32_t wall) {
    return grid_next(grid, wall_cell(wall), wall_side(wall));
}

static inline bool grid_is_tunnel(const Grid *grid, uint32_t cell, unsigned side) {
    return grid->base && grid_next(grid, cell, side) != grid_next(grid->base, cell, side);
}

/* The side of `cell` that leads to its neighbour `other`, from among `sides`; MOST_SIDES if none does. */
static inline unsigned grid_side_to(const Grid *grid, uint32_t cell, unsigned sides, uint32_t other) {
    FOR_EACH_SIDE (side, sides)
        if (grid_next(grid, cell, side) == other)
            return side;
    return MOST_SIDES;
}
