#include "grid/slivers.h"

#include "base/long_loops.h"
#include "grid/border.h"
#include "grid/outline.h"

enum { LEAST_AREA = 42 }; /* in percent of a whole cell's */

/* A cell whose border sides are all in one run. */
typedef struct {
    uint32_t cell;
    uint32_t first, last; /* the walls at the ends of that run */
    unsigned inner_sides; /* how many are not on the border */
} BorderCell;

/* False if the cell touches the border anywhere else too, since it then holds its neighbours together. */
static bool find_border_run(const Grid *lattice, uint32_t cell, BorderCell *found) {
    *found = (BorderCell){.cell = cell};
    int contacts = 0;
    for (unsigned side = 0; side < grid_side_count(lattice, cell); side++) {
        uint32_t wall = wall_of(cell, side);
        uint32_t next = wall_after(lattice, wall);
        if (is_border(lattice, wall)) {
            if (!is_border(lattice, next))
                found->last = wall;
            continue;
        }
        found->inner_sides++;
        if (is_border(lattice, next))
            found->first = next;
        if (border_after(lattice, wall) != wall)
            contacts++;
    }
    return contacts == 1;
}

/* In percent of the whole cell's. The cell follows its loop from point `first` to point `last`. */
static int64_t area_inside(const Rim *rim, BorderCell cell, guint first, guint last) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, cell.first);
    Spot origin = loop_point(loop, first).spot;
    Spot from = {0, 0};
    int64_t area = 0;
    for (guint i = first + 1; i <= last; i++) {
        Spot to = spot_minus(loop_point(loop, i).spot, origin);
        area += spot_cross(from, to);
        from = to;
    }
    unsigned first_inner_side = wall_side(cell.last) + 1;
    for (unsigned i = 1; i < cell.inner_sides; i++) {
        Spot to = spot_minus(grid_corner_spot(lattice, cell.cell, first_inner_side + i), origin);
        area += spot_cross(from, to);
        from = to;
    }
    int64_t whole = 0;
    for (unsigned i = 0; i < grid_side_count(lattice, cell.cell); i++)
        whole += spot_cross(spot_minus(grid_corner_spot(lattice, cell.cell, i), origin),
                            spot_minus(grid_corner_spot(lattice, cell.cell, i + 1), origin));
    return 100 * area / whole;
}

/* Whether the loop bulges out by less than half a cell between two of its points. */
static bool is_shallow(const GArray *loop, guint first, guint last) {
    Spot from = loop_point(loop, first).spot;
    Spot chord = spot_minus(loop_point(loop, last).spot, from);
    int64_t bulge = 0; /* times the chord's length */
    for (guint i = first; i < last; i++)
        bulge = MAX(bulge, spot_cross(spot_minus(loop_point(loop, i).spot, from), chord));
    return bulge < spot_length(chord) * UNIT / 2;
}

static bool is_sliver(const Rim *rim, BorderCell cell) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, cell.first);
    guint first = rim_corner(rim, cell.first);
    guint last = rim_corner(rim, border_after(lattice, cell.last));
    if (last <= first)
        last += loop->len;
    Spot center = grid_spot(lattice, cell.cell);
    int64_t to_side = spot_distance(center, grid_side_middle(lattice, cell.first));
    int64_t to_rim = spot_distance(center, loop_point(loop, loop_nearest(loop, first, last, center)).spot);
    if (to_rim < to_side * 2 / 5 || area_inside(rim, cell, first, last) < LEAST_AREA)
        return true;
    return cell.inner_sides == 1 && is_shallow(loop, first, last);
}

/* The cell's inner sides become border sides of its neighbours, and need anchors. False if there is no room
 * for those. */
static bool remove_cell(Rim *rim, BorderCell cell) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, cell.first);
    uint32_t before = border_before(lattice, cell.first);
    uint32_t after = border_after(lattice, cell.last);
    guint point = rim->anchors[before].point;
    guint end = rim_anchor_after(rim, before, after);
    if (wall_cell(before) == cell.cell || end - point < 2 * cell.inner_sides + 3)
        return false;
    uint32_t wall = cell.first;
    for (unsigned remaining = cell.inner_sides; remaining > 0; remaining--) {
        wall = wall_before(lattice, wall);
        /* Each anchor leaves a point free on either side, for a corner. */
        point = loop_nearest(loop, point + 1, end - 2 * remaining + 1, grid_side_middle(lattice, wall));
        rim->anchors[grid_opposite(lattice, wall)] = (Anchor){rim->anchors[before].loop, point % loop->len};
    }
    overlay_remove(rim->overlay, cell.cell);
    return true;
}

void slivers_remove(Rim *rim) {
    const Grid *lattice = rim->overlay->lattice;
    bool changed;
    do {
        changed = false;
        for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count)) {
            if (!rim->overlay->kept[cell] || !grid_border_sides(lattice, cell))
                continue;
            BorderCell found;
            if (find_border_run(lattice, cell, &found) && is_sliver(rim, found) && remove_cell(rim, found))
                changed = true;
        }
    } while (changed);
}
