#include "grid/gates.h"

#include "grid/outline.h"

typedef bool (*GateTest)(const Grid *grid, uint32_t cell, unsigned side, int facing, const void *context);

static Spot outward_of(const Grid *grid, uint32_t cell, unsigned side) {
    Spot along = spot_minus(grid_corner_spot(grid, cell, side + 1), grid_corner_spot(grid, cell, side));
    return (Spot){along.y, -along.x};
}

static void collect_gates(Grid *grid, GateTest suits, const void *context) {
    GArray *gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid_border_sides(grid, cell)) {
            Spot out = outward_of(grid, cell, side);
            int facing =
                llabs(out.y) >= llabs(out.x) ? (out.y < 0 ? NORTH : SOUTH) : (out.x < 0 ? WEST : EAST);
            if (suits(grid, cell, side, facing, context))
                g_array_append_val(gates, ((Gate){cell, (uint8_t)side, (uint8_t)facing}));
        }
    grid->gate_count = gates->len;
    grid->gates = (Gate *)g_array_free(gates, FALSE);
}

static bool is_on_frame(const Grid *grid, uint32_t cell, unsigned side, int facing,
                        const void *context G_GNUC_UNUSED) {
    Spot out = outward_of(grid, cell, side);
    Box ends = box_include(box_include(EMPTY_BOX, spot_point(grid_corner_spot(grid, cell, side))),
                           spot_point(grid_corner_spot(grid, cell, side + 1)));
    const bool touches[] = {ends.top == grid->bounds.top, ends.right == grid->bounds.right,
                            ends.bottom == grid->bounds.bottom, ends.left == grid->bounds.left};
    return grid->round || (touches[facing] && llabs(out.x) != llabs(out.y));
}

void gates_on_frame(Grid *grid) {
    collect_gates(grid, is_on_frame, NULL);
}

/* The rim as pairs of Spots. */
static GArray *rim_segments(const Grid *grid) {
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid->faces[cell].rim) {
            Curve curve = grid_side_curve(grid, cell, side);
            Spot from = grid_corner_spot(grid, cell, side);
            for (uint32_t i = 0; i <= curve.count; i++) {
                Spot to = i < curve.count ? point_spot(grid->outline[curve.first + i])
                                          : grid_corner_spot(grid, cell, side + 1);
                g_array_append_vals(segments, (Spot[]){from, to}, 2);
                from = to;
            }
        }
    return segments;
}

static bool ray_is_free(const GArray *segments, Spot from, Spot to) {
    const Spot *ends = (const Spot *)segments->data;
    for (guint i = 0; i < segments->len; i += 2)
        if (spot_meeting(from, to, ends[i], ends[i + 1]) >= 0)
            return false;
    return true;
}

/* From a hole, every ray meets the rim again. */
static bool is_exposed(const Grid *grid, uint32_t cell, unsigned side, int facing G_GNUC_UNUSED,
                       const void *segments) {
    Spot first = grid_corner_spot(grid, cell, side), last = grid_corner_spot(grid, cell, side + 1),
         out = outward_of(grid, cell, side);
    int64_t width = spot_distance(first, last);
    if (width < (int64_t)(grid->corridor * 1000 + 0.5) * UNIT * 3 / 4000)
        return false;
    int64_t most_bulge = width / 7;
    Curve curve = grid_side_curve(grid, cell, side);
    for (uint32_t i = 0; i < curve.count; i++)
        if (llabs(spot_dot(spot_minus(point_spot(grid->outline[curve.first + i]), first), out)) >
            width * most_bulge)
            return false;
    int64_t reach = (int64_t)((box_width(grid->bounds) + box_height(grid->bounds)) * UNIT);
    Spot from = spot_add(spot_between(first, last, 1, 2), spot_scale(out, most_bulge + UNIT / 16, width));
    for (int lean = -1; lean <= 1; lean++) {
        Spot heading = spot_add(out, spot_scale(spot_minus(last, first), 2 * lean, 5));
        if (!ray_is_free(segments, from, spot_add(from, spot_scale(heading, lean ? 3 * UNIT : reach, width))))
            return false;
    }
    return true;
}

void gates_on_outline(Grid *grid) {
    g_autoptr(GArray) segments = rim_segments(grid);
    collect_gates(grid, is_exposed, segments);
}
