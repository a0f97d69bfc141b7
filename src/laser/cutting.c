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
