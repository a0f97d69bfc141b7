#include "laser/order.h"

#include "base/cancel.h"

#define NO_TIP (-1)

/* Traces are cut in groups: by layer, and within the cuts from the deepest outward. */
typedef struct {
    Trace *trace;
    int depth;
} RankedTrace;

/* An end of a trace. The tips not yet cut are in a linked list from the top of the page to the bottom. */
typedef struct {
    Point point;
    guint trace; /* in its group */
    bool is_last;
    int above, below; /* or NO_TIP */
} Tip;

static int compare_ranks(const void *one, const void *other) {
    const RankedTrace *a = one;
    const RankedTrace *b = other;
    if (a->trace->layer != b->trace->layer)
        return (int)a->trace->layer - (int)b->trace->layer;
    if (a->trace->filled != b->trace->filled) /* all that is filled must be together, to share a path */
        return a->trace->filled ? -1 : 1;
    return b->depth - a->depth;
}

static int compare_tips(const void *one, const void *other) {
    const Tip *a = one;
    const Tip *b = other;
    if (a->point.y == b->point.y)
        return 0;
    return a->point.y < b->point.y ? -1 : 1;
}

static GArray *closed_cut_boxes(const Cutting *cutting) {
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(Box));
    for (guint i = 0; i < cutting->traces->len; i++) {
        const Trace *trace = cutting_trace(cutting, i);
        if (trace->layer == LAYER_CUT && trace->closed) {
            Box box = box_grow(trace_bounds(trace), 0.01 * MM);
            g_array_append_val(boxes, box);
        }
    }
    return boxes;
}

/* How many closed cuts' boxes hold a cut, itself included. It is always more than for a cut round it. */
static int depth_of(const Trace *trace, const GArray *boxes) {
    Box box = trace_bounds(trace);
    int depth = trace->closed ? 0 : 1; /* an open cut is not among the boxes */
    for (guint i = 0; i < boxes->len; i++)
        if (box_contains(g_array_index(boxes, Box, i), box))
            depth++;
    return depth;
}

static GArray *ranked_traces(const Cutting *cutting) {
    g_autoptr(GArray) boxes = closed_cut_boxes(cutting);
    GArray *ranked = g_array_sized_new(FALSE, FALSE, sizeof(RankedTrace), cutting->traces->len);
    for (guint i = 0; i < cutting->traces->len && !cancelled(); i++) {
        Trace *trace = cutting_trace(cutting, i);
        RankedTrace item = {trace, trace->layer == LAYER_CUT ? depth_of(trace, boxes) : 0};
        g_array_append_val(ranked, item);
    }
    g_array_sort(ranked, compare_ranks);
    return ranked;
}

static void reverse(Trace *trace) {
    guint last = trace->vertices->len - 1;
    for (guint low = 0, high = last; low < high; low++, high--) {
        Vertex swapped = *trace_vertex(trace, low);
        *trace_vertex(trace, low) = *trace_vertex(trace, high);
        *trace_vertex(trace, high) = swapped;
    }
    /* A bulge belongs to the start of its side, and now turns the other way. */
    for (guint i = 0; i < last; i++)
        trace_vertex(trace, i)->bulge = -trace_vertex(trace, i + 1)->bulge;
    trace_vertex(trace, last)->bulge = 0;
}

static GArray *linked_tips(const RankedTrace *group, guint count) {
    GArray *tips = g_array_sized_new(FALSE, FALSE, sizeof(Tip), 2 * count);
    for (guint i = 0; i < count; i++) {
        const Trace *trace = group[i].trace;
        Tip ends[] = {{trace_vertex(trace, 0)->point, i, .is_last = false},
                      {trace_vertex(trace, trace->vertices->len - 1)->point, i, .is_last = true}};
        g_array_append_vals(tips, ends, 2);
    }
    if (!cancelled())
        g_array_sort(tips, compare_tips);
    for (int i = 0; i < (int)tips->len; i++) {
        Tip *tip = &g_array_index(tips, Tip, i);
        tip->above = i > 0 ? i - 1 : NO_TIP;
        tip->below = i + 1 < (int)tips->len ? i + 1 : NO_TIP;
    }
    return tips;
}

/* The tip keeps its own links, so a search can still start from it. */
static void unlink_tip(Tip *tips, int index) {
    const Tip *tip = &tips[index];
    if (tip->above != NO_TIP)
        tips[tip->above].below = tip->below;
    if (tip->below != NO_TIP)
        tips[tip->below].above = tip->above;
}

typedef struct {
    Point from;
    int nearest;
    double distance;
} Search;

/* False if the tip is so far up or down the page that neither it nor any beyond it can be the nearest. */
static inline bool try_tip(Search *search, const Tip *tips, int index) {
    if (fabs(tips[index].point.y - search->from.y) >= search->distance)
        return false;
    double distance = point_distance(tips[index].point, search->from);
    if (distance < search->distance) {
        search->nearest = index;
        search->distance = distance;
    }
    return true;
}

static int nearest_tip(const Tip *tips, const Tip *from) {
    Search search = {from->point, NO_TIP, INFINITY};
    int at = from->above;
    while (at != NO_TIP && try_tip(&search, tips, at))
        at = tips[at].above;
    at = from->below;
    while (at != NO_TIP && try_tip(&search, tips, at))
        at = tips[at].below;
    return search.nearest;
}

/* Begins with the topmost tip, and always goes on to the nearest. */
static void add_group(GArray *ordered, const RankedTrace *group, guint count) {
    g_autoptr(GArray) list = linked_tips(group, count);
    Tip *tips = (Tip *)list->data;
    g_autofree int *first_tip = g_new(int, count);
    g_autofree int *last_tip = g_new(int, count);
    for (int i = 0; i < (int)list->len; i++)
        if (tips[i].is_last)
            last_tip[tips[i].trace] = i;
        else
            first_tip[tips[i].trace] = i;

    int entry = 0;
    while (entry != NO_TIP && !cancelled()) {
        guint index = tips[entry].trace;
        Trace *trace = group[index].trace;
        if (tips[entry].is_last && !trace->closed)
            reverse(trace);
        g_array_append_vals(ordered, trace, 1);
        int exit = tips[entry].is_last ? first_tip[index] : last_tip[index];
        unlink_tip(tips, entry);
        unlink_tip(tips, exit);
        entry = nearest_tip(tips, &tips[exit]);
    }
}

void cutting_order(Cutting *cutting) {
    g_autoptr(GArray) list = ranked_traces(cutting);
    const RankedTrace *ranked = (const RankedTrace *)list->data;
    GArray *ordered = g_array_sized_new(FALSE, FALSE, sizeof(Trace), list->len);
    guint first = 0;
    while (first < list->len && !cancelled()) {
        guint end = first + 1;
        while (end < list->len && compare_ranks(&ranked[first], &ranked[end]) == 0)
            end++;
        add_group(ordered, ranked + first, end - first);
        first = end;
    }
    if (cancelled()) { /* the cutting keeps the array that still owns every trace */
        g_array_unref(ordered);
        return;
    }
    g_array_unref(cutting->traces);
    cutting->traces = ordered;
}
