#include "grid/mesh.h"

#include "base/random.h"
#include "base/sets.h"
#include "grid/outline.h"

Mesh mesh_new(void) {
    return (Mesh){g_array_new(FALSE, FALSE, sizeof(Face)), g_array_new(FALSE, FALSE, sizeof(Spot))};
}

static uint32_t *slot_for(const Mesh *mesh, Spot spot) {
    for (size_t at = scramble((uint64_t)spot.x * GOLDEN_GAMMA + (uint64_t)spot.y);; at++) {
        uint32_t *slot = &mesh->slots[at & (mesh->slot_count - 1)];
        if (!*slot || memcmp(&g_array_index(mesh->spots, Spot, *slot - 1), &spot, sizeof spot) == 0)
            return slot;
    }
}

static void grow_slots(Mesh *mesh) {
    g_autofree uint32_t *old = mesh->slots;
    size_t old_count = mesh->slot_count;
    mesh->slots = g_new0(uint32_t, mesh->slot_count = MAX(1024, 4 * old_count));
    for (size_t i = 0; i < old_count; i++)
        if (old[i])
            *slot_for(mesh, g_array_index(mesh->spots, Spot, old[i] - 1)) = old[i];
}

uint32_t mesh_new_corner(Mesh *mesh, Spot spot) {
    return g_array_append_val(mesh->spots, spot)->len - 1;
}

uint32_t mesh_corner(Mesh *mesh, Spot spot) {
    if (2 * (size_t)mesh->spots->len >= mesh->slot_count)
        grow_slots(mesh);
    uint32_t *slot = slot_for(mesh, spot);
    if (!*slot)
        *slot = mesh_new_corner(mesh, spot) + 1;
    return *slot - 1;
}

Face *mesh_add(Mesh *mesh, uint32_t column, uint32_t row, const Spot *corners, unsigned count) {
    Face face = {.side_count = (uint8_t)count, .column = column, .row = row};
    for (unsigned i = 0; i < count; i++) {
        face.corners[i] = mesh_corner(mesh, corners[i]);
        face.spot = spot_add(face.spot, corners[i]);
    }
    face.spot = spot_scale(face.spot, 1, count);
    face.center = spot_point(face.spot);
    g_array_append_val(mesh->faces, face);
    return &g_array_index(mesh->faces, Face, mesh->faces->len - 1);
}

/* Each side waits at its first corner for the one that runs the other way. */
static void link_cells(Grid *grid) {
    g_autofree uint32_t *waiting =
        memset(g_new(uint32_t, grid->corner_count), 0xff, grid->corner_count * sizeof(uint32_t));
    g_autofree uint32_t *next_waiting = g_new(uint32_t, (size_t)grid->cell_count * MOST_SIDES);
    grid->links = memset(g_new(Links, grid->cell_count), 0xff, grid->cell_count * sizeof(Links));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, (SIDE(grid->faces[cell].side_count) - 1) & ~grid->faces[cell].rim) {
            uint32_t from = grid_corner(grid, cell, side), wall = waiting[grid_corner(grid, cell, side + 1)];
            while (wall != NO_CELL && grid_corner(grid, wall_cell(wall), wall_side(wall) + 1) != from)
                wall = next_waiting[wall];
            if (wall == NO_CELL) {
                next_waiting[wall_of(cell, side)] = waiting[from];
                waiting[from] = wall_of(cell, side);
            } else {
                grid_link(grid, wall_of(cell, side), wall);
            }
        }
}

static void allow_door(Grid *grid, uint32_t cell, unsigned side, int64_t width) {
    grid->sides[cell] |= SIDE(side);
    grid->sides[grid_next(grid, cell, side)] |= SIDE(grid_back(grid, cell, side));
    grid->narrowest = fmin(grid->narrowest, (double)width / UNIT);
}

static bool choose_doors(Grid *grid, int64_t least_door) {
    g_autofree Sets *sets = sets_new(grid->cell_count);
    grid->sides = g_malloc0(grid->cell_count);
    grid->narrowest = 1;
    for (int64_t least = least_door; least == least_door || sets_size(sets, 0) < grid->cell_count;
         least -= least_door / 4 + 1) {
        for (uint32_t cell = 0; cell < grid->cell_count; cell++)
            for (unsigned side = 0; side < grid->faces[cell].side_count; side++) {
                uint32_t next = grid_next(grid, cell, side);
                if (next == NO_CELL || next < cell)
                    continue;
                int64_t width =
                    spot_distance(grid_corner_spot(grid, cell, side), grid_corner_spot(grid, cell, side + 1));
                if (width >= least && (sets_join(sets, cell, next) || width >= least_door))
                    allow_door(grid, cell, side, width);
            }
        if (least <= 0)
            break;
    }
    return sets_size(sets, 0) == grid->cell_count;
}

static void find_middle(Grid *grid) {
    Spot center = point_spot(box_center(grid->bounds));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        Spot here = spot_scale(spot_minus(grid_spot(grid, cell), center), 1, 16),
             best = spot_scale(spot_minus(grid_spot(grid, grid->middle), center), 1, 16);
        if (spot_dot(here, here) < spot_dot(best, best))
            grid->middle = cell;
    }
}

Grid *mesh_finish(Mesh *mesh, int64_t least_door) {
    g_autoptr(Grid) grid = g_atomic_rc_box_new0(Grid);
    grid->cell_count = mesh->faces->len;
    grid->faces = (Face *)g_array_free(mesh->faces, FALSE);
    grid->corner_count = mesh->spots->len;
    grid->corners = g_new(Point, grid->corner_count);
    grid->bounds = EMPTY_BOX;
    for (uint32_t corner = 0; corner < grid->corner_count; corner++) {
        grid->corners[corner] = spot_point(g_array_index(mesh->spots, Spot, corner));
        grid->bounds = box_include(grid->bounds, grid->corners[corner]);
    }
    g_array_unref(mesh->spots);
    g_free(mesh->slots);
    *mesh = (Mesh){0};
    link_cells(grid);
    find_middle(grid);
    return choose_doors(grid, least_door) ? g_steal_pointer(&grid) : NULL;
}
