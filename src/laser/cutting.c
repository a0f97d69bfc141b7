#include "laser/cutting.h"

#include "base/cancel.h"

Cutting *cutting_new(void) {
    Cutting *cutting = g_new0(Cutting, 1);
    cutting->traces = g_array_new(FALSE, FALSE, sizeof(Trace));
    return cutting;
}

void cutting_free(Cutting *cutting) {
    if (!cutting)
        return;
    for (guint i = 0; i < cutting->traces->len; i++)
        g_array_unref(cutting_trace(cutting, i)->vertices);
    g_array_unref(cutting->traces);
    g_free(cutting);
}

void cutting_add(Cutting *cutting, const Lines *lines, Layer layer, bool filled) {
    for (guint i = 0; i < lines->len && !cancelled(); i++) {
        const Line *line = lines->pdata[i];
        Trace trace = {
            .vertices = arcs_fit(line), .layer = layer, .closed = line_is_closed(line), .filled = filled};
        g_array_append_val(cutting->traces, trace);
    }
}

void cutting_place(Cutting *cutting, const Cutting *other, Transform transform) {
    for (guint i = 0; i < other->traces->len && !cancelled(); i++) {
        Trace trace = *cutting_trace(other, i);
        trace.vertices = g_array_copy(trace.vertices);
        for (guint k = 0; k < trace.vertices->len; k++)
            trace_vertex(&trace, k)->point = transform_point(transform, trace_vertex(&trace, k)->point);
        g_array_append_val(cutting->traces, trace);
    }
}

Box trace_bounds(const Trace *trace) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < trace->vertices->len; i++)
        box = box_include(box, trace_vertex(trace, i)->point);
    return box;
}

Line *trace_flattened(const Trace *trace) {
    Line *line = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < trace->vertices->len; i++) {
        Vertex from = *trace_vertex(trace, i);
        g_array_append_val(line, from.point);
        if (from.bulge == 0)
            continue;
        Arc arc = arc_of(from, trace_vertex(trace, i + 1)->point);
        int steps = (int)ceil(fabs(arc.turn) * sqrt(arc.radius / (8 * FLATNESS)));
        for (int step = 1; step < steps; step++) {
            Transform turn = {point_polar(arc.turn * step / steps), arc.center};
            Point point = transform_point(turn, point_minus(from.point, arc.center));
            g_array_append_val(line, point);
        }
    }
    return line;
}

bool trace_is_circle(const Trace *trace, Arc *circle) {
    const double tolerance = 0.01 * MM;
    Box box = trace_bounds(trace);
    *circle = (Arc){box_center(box), (box_width(box) + box_height(box)) / 4, 2 * PI};
    bool has_arcs = false;
    for (guint i = 1; i < trace->vertices->len && trace->closed; i++) {
        Vertex from = *trace_vertex(trace, i - 1);
        Point to = trace_vertex(trace, i)->point;
        Point across = point_turn(point_minus(to, from.point));
        Point middle = point_step(point_between(from.point, to, 0.5), across, -from.bulge / 2);
        if (fabs(point_distance(to, circle->center) - circle->radius) > tolerance ||
            fabs(point_distance(middle, circle->center) - circle->radius) > tolerance)
            return false;
        has_arcs |= from.bulge != 0;
    }
    return has_arcs;
}

void cutting_keep(Cutting *cutting, unsigned layers) {
    guint kept = 0;
    for (guint i = 0; i < cutting->traces->len; i++)
        if (trace_is_in(cutting_trace(cutting, i), layers))
            *cutting_trace(cutting, kept++) = *cutting_trace(cutting, i);
        else
            g_array_unref(cutting_trace(cutting, i)->vertices);
    g_array_set_size(cutting->traces, kept);
}

Box cutting_bounds(const Cutting *cutting, unsigned layers) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < cutting->traces->len; i++)
        if (trace_is_in(cutting_trace(cutting, i), layers))
            box = box_union(box, trace_bounds(cutting_trace(cutting, i)));
    return box;
}

static double side_length(Vertex from, Point to) {
    if (from.bulge == 0)
        return point_distance(from.point, to);
    Arc arc = arc_of(from, to);
    return arc.radius * fabs(arc.turn);
}

double cutting_length(const Cutting *cutting, unsigned layers) {
    double length = 0;
    for (guint i = 0; i < cutting->traces->len && !cancelled_at(i); i++) {
        const Trace *trace = cutting_trace(cutting, i);
        if (!trace_is_in(trace, layers))
            continue;
        for (guint k = 1; k < trace->vertices->len; k++)
            length += side_length(*trace_vertex(trace, k - 1), trace_vertex(trace, k)->point);
    }
    return length;
}

guint cutting_count(const Cutting *cutting, unsigned layers) {
    guint count = 0;
    for (guint i = 0; i < cutting->traces->len; i++)
        if (trace_is_in(cutting_trace(cutting, i), layers))
            count++;
    return count;
}
