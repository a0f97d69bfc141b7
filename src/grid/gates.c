#include "grid/gates.h"

#include "base/long_loops.h"
#include "grid/outline.h"

typedef bool (*GateTest)(const Grid *grid, Gate gate, const void *context);

/* At right angles to the side, and as long as it is. */
static Spot outward_of(const Grid *grid, uint32_t cell, unsigned side) {
    Spot along = spot_minus(grid_corner_spot(grid, cell, side + 1), grid_corner_spot(grid, cell, side));
    return spot_turn_left(along);
}

static uint8_t nearest_compass_point(Spot direction) {
    if (llabs(direction.y) >= llabs(direction.x))
        return direction.y < 0 ? NORTH : SOUTH;
    return direction.x < 0 ? WEST : EAST;
}

static void collect_gates(Grid *grid, GateTest suits, const void *context) {
    GArray *gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count))
        FOR_EACH_SIDE (side, grid_border_sides(grid, cell)) {
            Gate gate = {cell, (uint8_t)side, nearest_compass_point(outward_of(grid, cell, side))};
            if (suits(grid, gate, context))
                g_array_append_val(gates, gate);
        }
    grid->gate_count = gates->len;
    grid->gates = (Gate *)g_array_free(gates, FALSE);
}

static bool is_on_frame(const Grid *grid, Gate gate, const void *context G_GNUC_UNUSED) {
    if (grid->round)
        return true;
    Spot first = grid_corner_spot(grid, gate.cell, gate.side);
    Spot last = grid_corner_spot(grid, gate.cell, gate.side + 1U);
    Box side = box_include(box_include(EMPTY_BOX, spot_point(first)), spot_point(last));
    const bool touches_frame[] = {[NORTH] = side.top == grid->bounds.top,
                                  [EAST] = side.right == grid->bounds.right,
                                  [SOUTH] = side.bottom == grid->bounds.bottom,
                                  [WEST] = side.left == grid->bounds.left};
    bool is_diagonal = llabs(last.x - first.x) == llabs(last.y - first.y);
    return touches_frame[gate.facing] && !is_diagonal;
}

void gates_on_frame(Grid *grid) {
    collect_gates(grid, is_on_frame, NULL);
}

typedef struct {
    Spot from, to;
} Segment;

static GArray *rim_segments(const Grid *grid) {
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid->faces[cell].rim) {
            Curve curve = grid_side_curve(grid, cell, side);
            Segment segment = {.from = grid_corner_spot(grid, cell, side)};
            for (uint32_t i = 0; i < curve.count; i++) {
                segment.to = point_spot(grid->outline[curve.first + i]);
                g_array_append_val(segments, segment);
                segment.from = segment.to;
            }
            segment.to = grid_corner_spot(grid, cell, side + 1);
            g_array_append_val(segments, segment);
        }
    return segments;
}

static bool meets_rim(const GArray *segments, Spot from, Spot to) {
    for (guint i = 0; i < segments->len; i++) {
        const Segment *segment = &g_array_index(segments, Segment, i);
        if (spot_meeting(from, to, segment->from, segment->to) >= 0)
            return true;
    }
    return false;
}

/* Whether the side's curve stays within `most_bulge` of the line between its corners. */
static bool is_flat(const Grid *grid, Gate gate, int64_t most_bulge) {
    Spot first = grid_corner_spot(grid, gate.cell, gate.side);
    Spot outward = outward_of(grid, gate.cell, gate.side);
    Curve curve = grid_side_curve(grid, gate.cell, gate.side);
    for (uint32_t i = 0; i < curve.count; i++) {
        Spot offset = spot_minus(point_spot(grid->outline[curve.first + i]), first);
        if (llabs(spot_dot(offset, outward)) > most_bulge * spot_length(outward))
            return false;
    }
    return true;
}

static bool is_exposed(const Grid *grid, Gate gate, const void *segments) {
    Spot first = grid_corner_spot(grid, gate.cell, gate.side);
    Spot last = grid_corner_spot(grid, gate.cell, gate.side + 1U);
    int64_t width = spot_distance(first, last);
    int64_t corridor_thousandths = (int64_t)(grid->corridor * 1000 + 0.5);
    int64_t least_width = corridor_thousandths * UNIT * 3 / 4000;
    int64_t most_bulge = width / 7;
    if (width < least_width || !is_flat(grid, gate, most_bulge) || cancelled())
        return false;
    /* Three rays from just outside must miss the rim. The one straight ahead goes past the whole grid, which
     * rules out a side in a hole. Those that lean left and right are three cells long. */
    Spot along = spot_minus(last, first);
    Spot outward = spot_turn_left(along);
    Spot from = spot_add(spot_between(first, last, 1, 2), spot_scale(outward, most_bulge + UNIT / 16, width));
    int64_t past_the_grid = (int64_t)((box_width(grid->bounds) + box_height(grid->bounds)) * UNIT);
    for (int lean = -1; lean <= 1; lean++) {
        Spot heading = spot_add(outward, spot_scale(along, 2 * lean, 5));
        int64_t length = lean ? 3 * UNIT : past_the_grid;
        if (meets_rim(segments, from, spot_add(from, spot_scale(heading, length, width))))
            return false;
    }
    return true;
}

void gates_on_outline(Grid *grid) {
    g_autoptr(GArray) segments = rim_segments(grid);
    collect_gates(grid, is_exposed, segments);
}
