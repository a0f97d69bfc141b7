#include "laser/cutter_habits.h"

/* OpenSCAD gives a circle 30 sides at most, unless it is told otherwise, which only a hole can bear. */
#define LARGEST_HOLE_RADIUS (10 * MM)

/* A pen fills nothing, and draws in the middle of a sheet, which lies the way that the drawing does. */
static void suit_to_pens(Cutting *part, const LaserSpec *spec) {
    for (guint i = 0; i < part->traces->len; i++)
        cutting_trace(part, i)->filled = false;
    Box drawn = cutting_bounds(part, UNSOLVED_LAYERS);
    Size sheet = laser_sheet(spec);
    if (!box_contains(box_around(box_center(drawn), sheet), box_grow(drawn, SHEET_EDGE - 1e-6)))
        sheet = (Size){sheet.height, sheet.width};
    part->page = box_around(box_center(drawn), sheet);
}

static void straighten(Trace *trace) {
    g_autoptr(GArray) line = trace_flattened(trace);
    g_array_set_size(trace->vertices, line->len);
    for (guint i = 0; i < line->len; i++)
        *trace_vertex(trace, i) = (Vertex){line_at(line, i)};
}

/* OpenSCAD extrudes all that a file has, takes only filled shapes from an SVG, and ignores a DXF's arcs. */
static void suit_to_extrusion(Cutting *part, const LaserSpec *spec) {
    cutting_keep(part, LAYER_BIT(laser_layer(spec)));
    for (guint i = 0; i < part->traces->len; i++) {
        Trace *trace = cutting_trace(part, i);
        trace->filled = true;
        Arc circle;
        if (!trace_is_circle(trace, &circle) || circle.radius > LARGEST_HOLE_RADIUS)
            straighten(trace);
    }
}

void suit_to_cutter(Cutting *part, const LaserSpec *spec) {
    if (laser_cutter(spec)->has_pens)
        suit_to_pens(part, spec);
    if (laser_cutter(spec)->extrudes)
        suit_to_extrusion(part, spec);
}
