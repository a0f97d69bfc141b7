#include "grid/bridges.h"

#include "base/sets.h"

enum { LEAST_PART = 3 }; /* fewer cells are the tip of a thin limb, which is better left empty */

static Sets *parts_of(const Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    Sets *parts = sets_new(lattice->cell_count);
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        for (unsigned side = 0; side < MOST_SIDES; side++)
            if (grid_next(lattice, cell, side) != NO_CELL)
                sets_join(parts, cell, grid_next(lattice, cell, side));
    return parts;
}

uint32_t keep_largest_part(Overlay *overlay, uint32_t *stray, uint32_t *strays) {
    g_autofree Sets *parts = parts_of(overlay);
    uint32_t count = overlay->lattice->cell_count, largest = 0;
    for (uint32_t cell = 0; cell < count; cell++)
        if (sets_size(parts, cell) > sets_size(parts, largest))
            largest = cell;
    *strays = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        if (!overlay->kept[cell] || sets_find(parts, cell) == sets_find(parts, largest))
            continue;
        if (sets_size(parts, cell) > *strays)
            *strays = sets_size(parts, *stray = cell);
        overlay_remove(overlay, cell);
    }
    return sets_size(parts, largest);
}

/* How each cell of the lattice is soonest reached from a part. */
typedef struct {
    uint32_t part, parent, steps;
} Reach;

/* Starts from cells well inside their parts, so that a bridge meets a letter squarely and not at its corner.
 */
static Reach *spread_from_parts(const Overlay *overlay, Sets *parts) {
    const Grid *lattice = overlay->lattice;
    Reach *reach = memset(g_new(Reach, lattice->cell_count), 0xff, lattice->cell_count * sizeof(Reach));
    g_autofree uint32_t *queue = g_new(uint32_t, lattice->cell_count);
    g_autofree bool *has_inside = g_new0(bool, lattice->cell_count);
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        has_inside[sets_find(parts, cell)] |= !grid_border_sides(lattice, cell);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        if (sets_size(parts, cell) >= LEAST_PART &&
            (!grid_border_sides(lattice, cell) || !has_inside[sets_find(parts, cell)]))
            reach[queue[count++] = cell] = (Reach){sets_find(parts, cell), NO_CELL, 0};
    for (uint32_t head = 0; head < count; head++)
        FOR_EACH_SIDE (side, lattice->sides[queue[head]]) {
            uint32_t cell = queue[head], next = overlay->uncut[cell].next[side];
            if (reach[next].part == NO_CELL)
                reach[queue[count++] = next] = (Reach){reach[cell].part, cell, reach[cell].steps + 1};
        }
    return reach;
}

/* Two neighbours that are reached from different parts. */
typedef struct {
    int64_t cost;
    uint32_t cells[2];
} Meeting;

static int compare_meetings(const void *one, const void *other) {
    const Meeting *a = one, *b = other;
    return a->cost != b->cost           ? (a->cost > b->cost) - (a->cost < b->cost)
           : a->cells[0] != b->cells[0] ? (int)a->cells[0] - (int)b->cells[0]
                                        : (int)a->cells[1] - (int)b->cells[1];
}

static void paint_span(const Overlay *overlay, Mask *mask, uint32_t one, uint32_t other) {
    const Grid *lattice = overlay->lattice;
    if (grid_side_to(lattice, one, lattice->sides[one], other) < MOST_SIDES)
        return;
    Spot from = grid_spot(lattice, one), to = grid_spot(lattice, other), along = spot_minus(to, from);
    along = spot_scale(along, UNIT * 13 / 25, spot_distance(from, to));
    Spot across = {-along.y, along.x}, slant = spot_scale(spot_add(along, across), 707, 1000),
         back = {slant.y, -slant.x};
    Spot corners[] = {spot_minus(to, across),  spot_add(to, back),      spot_add(to, along),
                      spot_add(to, slant),     spot_add(to, across),    spot_add(from, across),
                      spot_minus(from, back),  spot_minus(from, along), spot_minus(from, slant),
                      spot_minus(from, across)};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = spot_scale(spot_minus(corners[i], overlay->origin), overlay->over, overlay->times);
    mask_fill(mask, corners, G_N_ELEMENTS(corners), false);
}

bool bridges_paint(const Overlay *overlay, Mask *mask) {
    const Grid *lattice = overlay->lattice;
    g_autofree Sets *parts = parts_of(overlay);
    g_autofree Reach *reach = spread_from_parts(overlay, parts);
    g_autoptr(GArray) meetings = g_array_new(FALSE, FALSE, sizeof(Meeting));
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        FOR_EACH_SIDE (side, lattice->sides[cell]) {
            uint32_t next = overlay->uncut[cell].next[side];
            int64_t off_center = llabs(grid_spot(lattice, cell).y - grid_spot(lattice, lattice->middle).y);
            if (next > cell && reach[cell].part != reach[next].part)
                g_array_append_val(
                    meetings,
                    ((Meeting){((int64_t)(reach[cell].steps + reach[next].steps) << 36) + off_center,
                               {cell, next}}));
        }
    g_array_sort(meetings, compare_meetings);
    for (guint i = 0; i < meetings->len; i++) {
        const uint32_t *cells = g_array_index(meetings, Meeting, i).cells;
        if (!sets_join(parts, reach[cells[0]].part, reach[cells[1]].part))
            continue;
        paint_span(overlay, mask, cells[0], cells[1]);
        for (int end = 0; end < 2; end++)
            for (uint32_t cell = cells[end]; reach[cell].parent != NO_CELL; cell = reach[cell].parent)
                paint_span(overlay, mask, cell, reach[cell].parent);
    }
    return meetings->len > 0;
}
