#include "laser/footprint.h"

#include "base/cancel.h"

enum { RIGHT = 0, DOWN = FOOTPRINT_SIDES / 4, LEFT = FOOTPRINT_SIDES / 2, UP = 3 * FOOTPRINT_SIDES / 4 };

static Point direction(int side) {
    return point_polar(2 * PI * side / FOOTPRINT_SIDES);
}

/* The closed cut that has all else within its bounds, or NULL. */
static const Trace *outer_cut(const Cutting *part) {
    Box all = cutting_bounds(part, UNSOLVED_LAYERS);
    for (guint i = 0; i < part->traces->len; i++) {
        const Trace *trace = cutting_trace(part, i);
        if (trace->layer == LAYER_CUT && trace->closed && box_contains(trace_bounds(trace), all))
            return trace;
    }
    return NULL;
}

static void include_trace(Footprint *footprint, const Trace *trace, Transform transform) {
    g_autoptr(GArray) line = trace_flattened(trace);
    for (int side = 0; side < FOOTPRINT_SIDES; side++) {
        Point toward = direction(side);
        for (guint i = 0; i < line->len; i++)
            footprint->reach[side] =
                MAX(footprint->reach[side], point_dot(transform_point(transform, line_at(line, i)), toward));
    }
}

Footprint footprint_of(const Cutting *part, Transform transform) {
    Footprint footprint;
    for (int side = 0; side < FOOTPRINT_SIDES; side++)
        footprint.reach[side] = -INFINITY;
    for (guint i = 0; i < part->traces->len && !cancelled(); i++)
        if (trace_is_in(cutting_trace(part, i), UNSOLVED_LAYERS))
            include_trace(&footprint, cutting_trace(part, i), transform);
    return footprint;
}

Footprint footprint_moved(const Footprint *footprint, Point by) {
    Footprint moved;
    for (int side = 0; side < FOOTPRINT_SIDES; side++)
        moved.reach[side] = footprint->reach[side] + point_dot(by, direction(side));
    return moved;
}

Box footprint_bounds(const Footprint *footprint) {
    const double *reach = footprint->reach;
    return (Box){-reach[LEFT], -reach[UP], reach[RIGHT], reach[DOWN]};
}

/* Two polygons are apart if they are so in any one direction. */
double footprint_descent(const Footprint *moving, const Footprint *fixed, double gap) {
    double least = INFINITY;
    for (int side = RIGHT; side <= LEFT; side++) {
        double overlap = fixed->reach[side] + gap + moving->reach[(side + LEFT) % FOOTPRINT_SIDES];
        if (side != RIGHT && side != LEFT)
            least = fmin(least, overlap / direction(side).y);
        else if (overlap < 1e-6)
            return -INFINITY;
    }
    return least;
}

double part_area(const Cutting *part) {
    const Trace *outer = outer_cut(part);
    if (!outer) {
        Box box = cutting_bounds(part, UNSOLVED_LAYERS);
        return box_width(box) * box_height(box);
    }
    g_autoptr(GArray) ring = trace_flattened(outer);
    return fabs(ring_area(ring));
}
