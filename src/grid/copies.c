#include "grid/copies.h"

static uint32_t outline_length(const Grid *mesh) {
    uint32_t length = 0;
    for (uint32_t corner = 0; mesh->curves && corner < mesh->corner_count; corner++)
        length = MAX(length, mesh->curves[corner].first + mesh->curves[corner].count);
    return length;
}

static void copy_cells(Grid *grid, const Grid *mesh, uint32_t copy, Spot offset) {
    uint32_t first = copy * mesh->cell_count;
    uint32_t rows = mesh->faces[mesh->cell_count - 1].row + 1;
    for (uint32_t cell = 0; cell < mesh->cell_count; cell++) {
        Links links = mesh->links[cell];
        Face face = mesh->faces[cell];
        for (unsigned side = 0; side < face.side_count; side++) {
            face.corners[side] += copy * mesh->corner_count;
            if (links.next[side] != NO_CELL)
                links.next[side] += first;
        }
        face.row += copy * rows;
        face.spot = spot_add(face.spot, offset);
        face.center = point_add(face.center, spot_point(offset));
        grid->sides[first + cell] = mesh->sides[cell];
        grid->links[first + cell] = links;
        grid->faces[first + cell] = face;
    }
    for (uint32_t i = 0; i < mesh->gate_count; i++) {
        Gate gate = mesh->gates[i];
        gate.cell += first;
        grid->gates[copy * mesh->gate_count + i] = gate;
    }
}

static void copy_points(Point *copies, const Point *points, uint32_t count, uint32_t copy, Spot offset) {
    for (uint32_t i = 0; i < count; i++)
        copies[copy * count + i] = point_add(points[i], spot_point(offset));
}

Grid *grid_of_copies(const Grid *mesh, const Spot *offsets, uint32_t count) {
    uint32_t outline = outline_length(mesh);
    Grid *grid = g_atomic_rc_box_new(Grid);
    *grid = *mesh;
    grid->cell_count *= count;
    grid->corner_count *= count;
    grid->gate_count *= count;
    grid->sides = g_malloc(grid->cell_count);
    grid->links = g_new(Links, grid->cell_count);
    grid->faces = g_new(Face, grid->cell_count);
    grid->corners = g_new(Point, grid->corner_count);
    grid->gates = g_new(Gate, grid->gate_count);
    grid->curves = mesh->curves ? g_new(Curve, grid->corner_count) : NULL;
    grid->outline = g_new(Point, (size_t)outline * count);
    grid->bounds = EMPTY_BOX;
    for (uint32_t copy = 0; copy < count; copy++) {
        copy_cells(grid, mesh, copy, offsets[copy]);
        copy_points(grid->corners, mesh->corners, mesh->corner_count, copy, offsets[copy]);
        copy_points(grid->outline, mesh->outline, outline, copy, offsets[copy]);
        for (uint32_t corner = 0; mesh->curves && corner < mesh->corner_count; corner++) {
            Curve curve = mesh->curves[corner];
            grid->curves[copy * mesh->corner_count + corner] =
                (Curve){curve.first + copy * outline, curve.count};
        }
        Transform move = transform_new(1, spot_point(offsets[copy]));
        grid->bounds = box_union(grid->bounds, transform_box(move, mesh->bounds));
    }
    return grid;
}
