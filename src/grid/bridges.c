#include "grid/bridges.h"

#include "base/long_loops.h"
#include "base/sets.h"

enum { LEAST_PART = 3 }; /* fewer cells are the tip of a thin limb, which is better left empty */

static Sets *parts_of(const Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    Sets *parts = sets_new(lattice->cell_count);
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count))
        for (unsigned side = 0; side < MOST_SIDES; side++)
            if (lattice->links[cell].next[side] != NO_CELL)
                sets_join(parts, cell, lattice->links[cell].next[side]);
    return parts;
}

LargestPart keep_largest_part(Overlay *overlay) {
    g_autofree Sets *parts = parts_of(overlay);
    uint32_t count = overlay->lattice->cell_count;
    uint32_t largest = 0;
    for (uint32_t cell = 0; cell < count; cell++)
        if (sets_size(parts, cell) > sets_size(parts, largest))
            largest = cell;
    LargestPart result = {.kept_cells = sets_size(parts, largest)};
    for (EACH_UNTIL_CANCELLED(cell, 0, count)) {
        if (!overlay->kept[cell] || sets_find(parts, cell) == sets_find(parts, largest))
            continue;
        if (sets_size(parts, cell) > result.lost_cells) {
            result.lost_cells = sets_size(parts, cell);
            result.lost_cell = cell;
        }
        overlay_remove(overlay, cell);
    }
    return result;
}

/* The shortest way to a cell of the lattice from any part. */
typedef struct {
    uint32_t part;   /* NO_CELL until it is reached */
    uint32_t parent; /* the cell before it on the way, or NO_CELL */
    uint32_t steps;
} Reach;

/* Lists the cells that bridges may start from, and gives their number. They are those off their part's
 * border, if it has any, so that a bridge meets a letter squarely and not at its corner. */
static uint32_t list_starts(const Grid *lattice, Sets *parts, uint32_t *starts) {
    g_autofree bool *has_interior = g_new0(bool, lattice->cell_count);
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count))
        if (!grid_border_sides(lattice, cell))
            has_interior[sets_find(parts, cell)] = true;
    uint32_t count = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count)) {
        if (sets_size(parts, cell) < LEAST_PART)
            continue;
        if (!grid_border_sides(lattice, cell) || !has_interior[sets_find(parts, cell)])
            starts[count++] = cell;
    }
    return count;
}

/* Breadth-first from all the parts at once, as if the shape had cut no links. */
static Reach *spread_from_parts(const Overlay *overlay, Sets *parts) {
    const Grid *lattice = overlay->lattice;
    Reach *reach = g_new(Reach, lattice->cell_count);
    memset(reach, 0xff, lattice->cell_count * sizeof *reach);
    g_autofree uint32_t *queue = g_new(uint32_t, lattice->cell_count);
    uint32_t count = list_starts(lattice, parts, queue);
    for (uint32_t i = 0; i < count; i++)
        reach[queue[i]] = (Reach){sets_find(parts, queue[i]), NO_CELL, 0};
    for (uint32_t head = 0; head < count && !cancelled_at(head); head++) {
        uint32_t cell = queue[head];
        FOR_EACH_SIDE (side, lattice->sides[cell]) {
            uint32_t next = overlay->uncut[cell].next[side];
            if (reach[next].part == NO_CELL) {
                reach[next] = (Reach){reach[cell].part, cell, reach[cell].steps + 1};
                queue[count++] = next;
            }
        }
    }
    return reach;
}

/* A possible bridge: two neighbours that are reached from different parts. */
typedef struct {
    uint32_t length;
    int64_t off_center; /* how far above or below the lattice's middle */
    uint32_t cells[2];
} Bridge;

static int compare_bridges(const void *one, const void *other) {
    const Bridge *a = one;
    const Bridge *b = other;
    if (a->length != b->length)
        return compare_numbers(a->length, b->length);
    if (a->off_center != b->off_center)
        return compare_numbers(a->off_center, b->off_center);
    if (a->cells[0] != b->cells[0])
        return compare_numbers(a->cells[0], b->cells[0]);
    return compare_numbers(a->cells[1], b->cells[1]);
}

/* The best first. */
static GArray *possible_bridges(const Overlay *overlay, const Reach *reach) {
    const Grid *lattice = overlay->lattice;
    int64_t middle_y = grid_spot(lattice, lattice->middle).y;
    GArray *bridges = g_array_new(FALSE, FALSE, sizeof(Bridge));
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count))
        FOR_EACH_SIDE (side, lattice->sides[cell]) {
            uint32_t next = overlay->uncut[cell].next[side];
            if (next < cell || reach[cell].part == reach[next].part)
                continue;
            Bridge bridge = {.length = reach[cell].steps + reach[next].steps,
                             .off_center = llabs(grid_spot(lattice, cell).y - middle_y),
                             .cells = {cell, next}};
            g_array_append_val(bridges, bridge);
        }
    g_array_sort(bridges, compare_bridges);
    return bridges;
}

/* Paints a bar with rounded ends, a little wider than a cell, between two neighbours that are not linked. */
static void paint_link(const Overlay *overlay, Mask *mask, uint32_t one, uint32_t other) {
    enum { RADIUS = UNIT * 13 / 25 };
    const Grid *lattice = overlay->lattice;
    if (grid_side_to(lattice, one, lattice->sides[one], other) < MOST_SIDES)
        return;
    Spot from = grid_spot(lattice, one);
    Spot to = grid_spot(lattice, other);
    Spot ahead = spot_scale(spot_minus(to, from), RADIUS, spot_distance(from, to));
    Spot right = spot_turn_right(ahead);
    Spot half_right = spot_scale(spot_add(ahead, right), 707, 1000);
    Spot half_left = spot_turn_left(half_right);
    Spot corners[] = {
        spot_minus(to, right),       spot_add(to, half_left), spot_add(to, ahead),
        spot_add(to, half_right),    spot_add(to, right),     spot_add(from, right),
        spot_minus(from, half_left), spot_minus(from, ahead), spot_minus(from, half_right),
        spot_minus(from, right),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = overlay_spot_in_mask(overlay, corners[i]);
    mask_fill(mask, corners, G_N_ELEMENTS(corners), false);
}

static void paint_way_to_part(const Overlay *overlay, Mask *mask, const Reach *reach, uint32_t cell) {
    for (; reach[cell].parent != NO_CELL; cell = reach[cell].parent)
        paint_link(overlay, mask, cell, reach[cell].parent);
}

bool bridges_paint(const Overlay *overlay, Mask *mask) {
    g_autofree Sets *parts = parts_of(overlay);
    g_autofree Reach *reach = spread_from_parts(overlay, parts);
    g_autoptr(GArray) bridges = possible_bridges(overlay, reach);
    for (guint i = 0; i < bridges->len; i++) {
        const uint32_t *cells = g_array_index(bridges, Bridge, i).cells;
        if (!sets_join(parts, reach[cells[0]].part, reach[cells[1]].part))
            continue;
        if (cancelled())
            return false;
        paint_link(overlay, mask, cells[0], cells[1]);
        paint_way_to_part(overlay, mask, reach, cells[0]);
        paint_way_to_part(overlay, mask, reach, cells[1]);
    }
    return bridges->len > 0;
}
