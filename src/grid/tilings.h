/* A tiling has only to add its cells to the mesh, row by row, until it is done or the mesh is cancelled. */
#pragma once

#include "grid/mesh.h"

void tile_squares(Mesh *mesh, int64_t columns, int64_t rows);
void tile_hexagons(Mesh *mesh, int64_t columns, int64_t rows);
void tile_triangles(Mesh *mesh, int64_t columns, int64_t rows);
void tile_rings(Mesh *mesh, int64_t rings, int64_t same_rings);
void tile_octagons(Mesh *mesh, int64_t columns, int64_t rows);
void tile_bricks(Mesh *mesh, int64_t columns, int64_t rows);
void tile_pentagons(Mesh *mesh, int64_t columns, int64_t rows);
void tile_voronoi(Mesh *mesh, int64_t columns, int64_t rows);

/* Adds a cell whose corners are given as offsets from `origin`. */
static inline void mesh_add_at(Mesh *mesh, int64_t column, int64_t row, Spot origin, const Spot *offsets,
                               unsigned count) {
    Spot corners[MOST_SIDES];
    for (unsigned i = 0; i < count; i++)
        corners[i] = spot_add(origin, offsets[i]);
    mesh_add(mesh, (uint32_t)column, (uint32_t)row, corners, count);
}
