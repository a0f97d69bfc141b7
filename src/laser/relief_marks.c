#include "laser/relief_marks.h"

#include "base/cancel.h"
#include "laser/relief.h"

#define LINE_WIDTH (0.45 * MM) /* a little over the usual nozzle's */
#define LEAST_RADIUS (0.4 * MM)

/* As near to the middle of its cell as it fits, and smaller if the cell is. False if there is no room. */
static bool fit_mark(EndMark *mark, const ScaledMaze *scaled, Region corridors, double radius) {
    Point middle = point_times(grid_center(scaled->maze->grid, mark->end->gate.cell), scaled->scale);
    double clearance = TERRACE_SPACING + (mark->sign == SIGN_PICTURE ? LINE_WIDTH / 2 : 0);
    while (radius > LEAST_RADIUS && !cancelled()) {
        Region centers = region_grow(corridors, -radius - clearance, CORNERS_ROUND);
        Point center = region_pieces(centers) > 0 ? region_nearest(centers, middle) : (Point){INFINITY, 0};
        if (point_distance(center, middle) < 0.4 * scaled->scale) {
            mark->center = center;
            mark->radius = mark->sign == SIGN_DOT ? 0.7 * radius : radius;
            return true;
        }
        radius *= 0.8;
    }
    return false;
}

void marks_fit_to_corridors(ScaledMaze *scaled, Region corridors) {
    double width = scaled_floor_width(scaled);
    if (scaled->maze->solution_length == 1 && !scaled->marks[MARK_START].is_outside)
        scaled->marks[MARK_START].sign = SIGN_NONE;
    for (EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++) {
        if (mark->sign == SIGN_NONE || mark->is_outside)
            continue;
        /* A picture takes all the room that it can, and the hub of a round maze has more. */
        double radius = mark->sign == SIGN_PICTURE ? fmax(mark->radius, 0.4 * width) : 0.4 * width;
        if (!fit_mark(mark, scaled, corridors, radius))
            mark->sign = SIGN_NONE;
    }
}

Cutting *marks_cutting(const ScaledMaze *scaled, MarkPlace place, Report *report) {
    g_autoptr(Cutting) cutting = cutting_new();
    for (const EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++)
        if (mark->is_outside == (place == OUTSIDE_THE_GATES) &&
            !end_mark_add(cutting, mark, scaled->geos, report))
            return NULL;
    return g_steal_pointer(&cutting);
}

Region marks_region(Geos *geos, const Cutting *marks) {
    g_autoptr(Lines) outlines = lines_new();
    g_autoptr(Lines) strokes = lines_new();
    for (guint i = 0; i < marks->traces->len; i++) {
        const Trace *trace = cutting_trace(marks, i);
        g_ptr_array_add(trace->filled ? outlines : strokes, trace_flattened(trace));
    }
    return region_union(region_within(geos, outlines),
                        region_around(geos, strokes, LINE_WIDTH / 2, CORNERS_ROUND));
}
