#include "grid/mesh.h"

#include "base/long_loops.h"
#include "base/random.h"
#include "base/sets.h"
#include "grid/outline.h"

Mesh mesh_new(void) {
    return (Mesh){.faces = g_array_new(FALSE, FALSE, sizeof(Face)),
                  .spots = g_array_new(FALSE, FALSE, sizeof(Spot))};
}

static Spot spot_in_slot(const Mesh *mesh, uint32_t slot) {
    return g_array_index(mesh->spots, Spot, slot - 1);
}

/* The slot that holds the corner at this spot, or else the empty one where it belongs. */
static uint32_t *slot_for(const Mesh *mesh, Spot spot) {
    for (size_t probe = scramble((uint64_t)spot.x * GOLDEN_GAMMA + (uint64_t)spot.y);; probe++) {
        uint32_t *slot = &mesh->slots[probe & (mesh->slot_count - 1)];
        if (!*slot || spot_equal(spot_in_slot(mesh, *slot), spot))
            return slot;
    }
}

static void grow_slots(Mesh *mesh) {
    g_autofree uint32_t *old = mesh->slots;
    uint32_t old_count = mesh->slot_count;
    mesh->slot_count = MAX(1024, 4 * old_count);
    mesh->slots = g_new0(uint32_t, mesh->slot_count);
    for (EACH_UNTIL_CANCELLED(i, 0, old_count))
        if (old[i])
            *slot_for(mesh, spot_in_slot(mesh, old[i])) = old[i];
}

uint32_t mesh_new_corner(Mesh *mesh, Spot spot) {
    g_array_append_val(mesh->spots, spot);
    return mesh->spots->len - 1;
}

uint32_t mesh_corner(Mesh *mesh, Spot spot) {
    if (2 * mesh->spots->len >= mesh->slot_count)
        grow_slots(mesh);
    uint32_t *slot = slot_for(mesh, spot);
    if (!*slot)
        *slot = mesh_new_corner(mesh, spot) + 1;
    return *slot - 1;
}

Face *mesh_add(Mesh *mesh, uint32_t column, uint32_t row, const Spot *corners, unsigned count) {
    Face face = {.side_count = (uint8_t)count, .column = column, .row = row};
    Spot sum = {0, 0};
    for (unsigned i = 0; i < count; i++) {
        face.corners[i] = mesh_corner(mesh, corners[i]);
        sum = spot_add(sum, corners[i]);
    }
    face_set_center(&face, spot_scale(sum, 1, count));
    g_array_append_val(mesh->faces, face);
    if (cancelled_after(&mesh->tally, 1))
        mesh->is_cancelled = true;
    return &g_array_index(mesh->faces, Face, mesh->faces->len - 1);
}

/* Two cells are neighbours if a side of one runs from corner A to B, and a side of the other from B to A.
 * Each corner has a linked list of the walls that begin there and have found no such match yet. */
static void link_cells(Grid *grid) {
    g_autofree uint32_t *first_unmatched = g_new(uint32_t, grid->corner_count);
    g_autofree uint32_t *next_unmatched = g_new(uint32_t, (size_t)grid->cell_count * MOST_SIDES);
    fill_with_no_cell(first_unmatched, grid->corner_count);
    grid->links = g_new(Links, grid->cell_count);
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count)) {
        const Face *face = &grid->faces[cell];
        memset(&grid->links[cell], 0xff, sizeof(Links)); /* NO_CELL on every side */
        FOR_EACH_SIDE (side, all_sides(face->side_count) & ~face->rim) {
            uint32_t wall = wall_of(cell, side);
            uint32_t from = face->corners[side];
            uint32_t match = first_unmatched[grid_corner(grid, cell, side + 1)];
            while (match != NO_CELL && grid_corner(grid, wall_cell(match), wall_side(match) + 1) != from)
                match = next_unmatched[match];
            if (match == NO_CELL) {
                next_unmatched[wall] = first_unmatched[from];
                first_unmatched[from] = wall;
            } else {
                grid_link(grid, wall, match);
            }
        }
    }
}

static void allow_door(Grid *grid, uint32_t cell, unsigned side, int64_t width) {
    grid->sides[cell] |= SIDE(side);
    grid->sides[grid_next(grid, cell, side)] |= SIDE(grid_back(grid, cell, side));
    grid->narrowest = fmin(grid->narrowest, (double)width / UNIT);
}

/* Allows every side as wide as `least_door`, and those as wide as `least_needed` that connect something. */
static void allow_doors(Grid *grid, Sets *connected, int64_t least_door, int64_t least_needed) {
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count))
        for (unsigned side = 0; side < grid->faces[cell].side_count; side++) {
            uint32_t next = grid_next(grid, cell, side);
            if (next == NO_CELL || next < cell)
                continue;
            int64_t width =
                spot_distance(grid_corner_spot(grid, cell, side), grid_corner_spot(grid, cell, side + 1));
            if (width < least_needed)
                continue;
            bool connects = sets_join(connected, cell, next);
            if (connects || width >= least_door)
                allow_door(grid, cell, side, width);
        }
}

/* Accepts narrower and narrower doors until all the cells are connected. False if they never are. */
static bool choose_doors(Grid *grid, int64_t least_door) {
    g_autofree Sets *connected = sets_new(grid->cell_count);
    grid->sides = g_malloc0(grid->cell_count);
    grid->narrowest = 1;
    for (int64_t least_needed = least_door;; least_needed -= least_door / 4 + 1) {
        allow_doors(grid, connected, least_door, least_needed);
        if (sets_size(connected, 0) == grid->cell_count)
            return true;
        if (least_needed <= 0)
            return false;
    }
}

static void find_middle(Grid *grid) {
    Spot center = point_spot(box_center(grid->bounds));
    int64_t nearest = INT64_MAX;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        /* Scaled down so that the square cannot overflow on the longest grid. */
        Spot offset = spot_scale(spot_minus(grid_spot(grid, cell), center), 1, 16);
        if (spot_dot(offset, offset) < nearest) {
            nearest = spot_dot(offset, offset);
            grid->middle = cell;
        }
    }
}

Grid *mesh_finish(Mesh *mesh, int64_t least_door) {
    g_autoptr(Grid) grid = g_atomic_rc_box_new0(Grid);
    grid->cell_count = mesh->faces->len;
    grid->faces = (Face *)g_array_free(mesh->faces, FALSE);
    grid->corner_count = mesh->spots->len;
    grid->corners = g_new(Point, grid->corner_count);
    grid->bounds = EMPTY_BOX;
    for (EACH_UNTIL_CANCELLED(corner, 0, grid->corner_count)) {
        grid->corners[corner] = spot_point(g_array_index(mesh->spots, Spot, corner));
        grid->bounds = box_include(grid->bounds, grid->corners[corner]);
    }
    g_array_unref(mesh->spots);
    g_free(mesh->slots);
    *mesh = (Mesh){0};
    if (cancelled())
        return NULL;
    link_cells(grid);
    find_middle(grid);
    if (!choose_doors(grid, least_door) || cancelled())
        return NULL;
    return g_steal_pointer(&grid);
}
