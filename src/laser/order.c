#include "laser/order.h"

typedef struct {
    Trace trace;
    int depth; /* how many cuts' boxes hold its own, which is more than for any cut round it */
} Stop;

/* An end of a trace, in a list from top to bottom from which those taken drop out. */
typedef struct {
    Point point;
    guint stop;
    bool is_last;
    int beside[2]; /* above and below, or -1 */
} Tip;

static int compare_stops(const void *one, const void *other) {
    const Stop *a = one, *b = other;
    return a->trace.layer != b->trace.layer ? (int)a->trace.layer - (int)b->trace.layer : b->depth - a->depth;
}

static int compare_tips(const void *one, const void *other) {
    double a = ((const Tip *)one)->point.y, b = ((const Tip *)other)->point.y;
    return (a > b) - (a < b);
}

static GArray *stops_of(const Cutting *cutting) {
    g_autoptr(GArray) rings = g_array_new(FALSE, FALSE, sizeof(Box));
    for (guint i = 0; i < cutting->traces->len; i++) {
        const Trace *trace = cutting_trace(cutting, i);
        Box box = box_grow(trace_bounds(trace), 0.01 * MM);
        if (trace->layer == LAYER_CUT && trace->closed)
            g_array_append_val(rings, box);
    }
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    for (guint i = 0; i < cutting->traces->len; i++) {
        Stop stop = {*cutting_trace(cutting, i), !cutting_trace(cutting, i)->closed};
        Box box = trace_bounds(&stop.trace);
        for (guint k = 0; k < rings->len; k++)
            stop.depth += box_contains(g_array_index(rings, Box, k), box);
        stop.depth = stop.trace.layer == LAYER_CUT ? stop.depth : 0;
        g_array_append_val(stops, stop);
    }
    g_array_sort(stops, compare_stops);
    return stops;
}

static void reverse(Trace *trace) {
    GArray *backward = g_array_sized_new(FALSE, FALSE, sizeof(Vertex), trace->vertices->len);
    for (guint i = trace->vertices->len; i-- > 0;)
        g_array_append_vals(
            backward, &(Vertex){trace_vertex(trace, i)->point, i ? -trace_vertex(trace, i - 1)->bulge : 0},
            1);
    g_array_unref(trace->vertices);
    trace->vertices = backward;
}

static void drop(Tip *tips, int index) {
    for (int way = 0; way < 2; way++)
        if (tips[index].beside[way] >= 0)
            tips[tips[index].beside[way]].beside[!way] = tips[index].beside[!way];
}

/* Looks up and down the list from a tip, only as far as a nearer one could lie. */
static int nearest(const Tip *tips, int from) {
    int best = -1;
    double least = INFINITY;
    for (int way = 0; way < 2; way++)
        for (int at = tips[from].beside[way]; at >= 0 && fabs(tips[at].point.y - tips[from].point.y) < least;
             at = tips[at].beside[way]) {
            double distance = point_distance(tips[at].point, tips[from].point);
            best = distance < least ? at : best;
            least = fmin(least, distance);
        }
    return best;
}

static void tour(Stop *stops, guint count, GArray *traces) {
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Tip));
    for (guint i = 0; i < 2 * count; i++) {
        const Trace *trace = &stops[i / 2].trace;
        g_array_append_vals(
            list, &(Tip){trace_vertex(trace, i % 2 ? trace->vertices->len - 1 : 0)->point, i / 2, i % 2}, 1);
    }
    g_array_sort(list, compare_tips);
    Tip *tips = (Tip *)list->data;
    g_autofree int *place = g_new(int, list->len);
    for (int i = 0; i < (int)list->len; i++) {
        place[2 * tips[i].stop + tips[i].is_last] = i;
        tips[i].beside[0] = i - 1;
        tips[i].beside[1] = i + 1 < (int)list->len ? i + 1 : -1;
    }
    for (int entry = 0; entry >= 0;) {
        Trace trace = stops[tips[entry].stop].trace;
        if (tips[entry].is_last && !trace.closed)
            reverse(&trace);
        g_array_append_val(traces, trace);
        int leaving = place[2 * tips[entry].stop + !tips[entry].is_last];
        drop(tips, entry);
        drop(tips, leaving);
        entry = nearest(tips, leaving);
    }
}

void cutting_order(Cutting *cutting) {
    g_autoptr(GArray) sorted = stops_of(cutting);
    Stop *stops = (Stop *)sorted->data;
    g_array_set_size(cutting->traces, 0);
    for (guint first = 0, end = 0; first < sorted->len; first = end) {
        while (end < sorted->len && compare_stops(&stops[first], &stops[end]) == 0)
            end++;
        tour(stops + first, end - first, cutting->traces);
    }
}
