/* Walking round the cells of a mesh, and round its border, a wall at a time. */
#pragma once

#include "grid/grid.h"

static inline bool is_border(const Grid *mesh, uint32_t wall) {
    return grid_cell_behind(mesh, wall) == NO_CELL;
}

/* The next side of the same cell, clockwise. */
static inline uint32_t wall_after(const Grid *mesh, uint32_t wall) {
    unsigned count = mesh->faces[wall_cell(wall)].side_count;
    return wall_of(wall_cell(wall), (wall_side(wall) + 1) % count);
}

static inline uint32_t wall_before(const Grid *mesh, uint32_t wall) {
    unsigned count = mesh->faces[wall_cell(wall)].side_count;
    return wall_of(wall_cell(wall), (wall_side(wall) + count - 1) % count);
}

/* Goes from cell to cell round one of the wall's corners, until it finds a side on the border or is back. */
static inline uint32_t border_round_corner(const Grid *mesh, uint32_t wall,
                                           uint32_t (*turn)(const Grid *, uint32_t)) {
    uint32_t at = turn(mesh, wall);
    while (!is_border(mesh, at)) {
        at = grid_opposite(mesh, at);
        if (at == wall)
            break;
        at = turn(mesh, at);
    }
    return at;
}

/* The border side that begins where this wall ends; or the wall itself, if that corner is not on the border.
 */
static inline uint32_t border_after(const Grid *mesh, uint32_t wall) {
    return border_round_corner(mesh, wall, wall_after);
}

/* Likewise, the border side that ends where this wall begins. */
static inline uint32_t border_before(const Grid *mesh, uint32_t wall) {
    return border_round_corner(mesh, wall, wall_before);
}
