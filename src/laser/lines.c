#include "laser/lines.h"

#include "base/cancel.h"
#include "base/random.h"
#include "draw/strokes.h"

static void free_line(void *line) {
    g_array_unref(line);
}

Lines *lines_new(void) {
    return g_ptr_array_new_with_free_func(free_line);
}

Line *lines_begin(Lines *lines) {
    Line *line = g_array_new(FALSE, FALSE, sizeof(Point));
    g_ptr_array_add(lines, line);
    return line;
}

Lines *lines_of_path(const Path *path, Transform transform) {
    g_auto(Path) flat = {0};
    path_flatten(&flat, path, FLATNESS / transform_scale(transform));
    Lines *lines = lines_new();
    Line *line = NULL;
    for (PathStep step = {0}; path_next(&flat, &step) && !cancelled_at(step.next_verb);) {
        if (step.verb == PATH_MOVE) {
            line = NULL;
            continue;
        }
        Point from = transform_point(transform, step.from);
        Point to = transform_point(transform, step.to);
        if (point_distance(from, to) == 0)
            continue;
        if (!line) {
            line = lines_begin(lines);
            g_array_append_val(line, from);
        }
        g_array_append_val(line, to);
    }
    return lines;
}

/* Both of a point's coordinates in one number, rounded so that ends that meet get the same. */
static uint64_t packed_point(Point point) {
    enum { STEPS_PER_POINT = 256 };
    uint64_t x = (uint64_t)llround(point.x * STEPS_PER_POINT);
    uint64_t y = (uint64_t)llround(point.y * STEPS_PER_POINT);
    return (x << 32) + y;
}

static guint hash_packed_point(const void *packed) {
    return (guint)(*(const uint64_t *)packed * GOLDEN_GAMMA >> 32);
}

/* Numbers the points at which lines end, in the order in which they are met. */
typedef struct {
    GHashTable *numbers; /* by packed point */
    uint64_t *packed;    /* the table's keys, by number */
} Nodes;

static uint32_t node_at(Nodes *nodes, Point point) {
    uint64_t packed = packed_point(point);
    void *found;
    if (g_hash_table_lookup_extended(nodes->numbers, &packed, NULL, &found))
        return GPOINTER_TO_UINT(found);
    uint32_t number = g_hash_table_size(nodes->numbers);
    nodes->packed[number] = packed;
    g_hash_table_insert(nodes->numbers, &nodes->packed[number], GUINT_TO_POINTER(number));
    return number;
}

/* Gives an Edge for each line, tagged with the line's index. */
static GArray *edges_of(const Lines *lines, uint32_t *node_count) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(hash_packed_point, g_int64_equal);
    g_autofree uint64_t *packed = g_new(uint64_t, 2 * (size_t)lines->len);
    Nodes nodes = {numbers, packed};
    GArray *edges = g_array_sized_new(FALSE, FALSE, sizeof(Edge), lines->len);
    for (guint i = 0; i < lines->len && !cancelled_at(i); i++) {
        const Line *line = lines->pdata[i];
        Point first = line_at(line, 0);
        Point last = line_at(line, line->len - 1);
        Edge edge = {.tag = i};
        edge.nodes[0] = node_at(&nodes, first);
        edge.nodes[1] = node_at(&nodes, last);
        edge.leaving[0] = point_toward(first, line_at(line, 1));
        edge.leaving[1] = point_toward(last, line_at(line, line->len - 2));
        g_array_append_val(edges, edge);
    }
    *node_count = g_hash_table_size(numbers);
    return edges;
}

static void extend_stroke(Line *stroke, const Line *line, const StrokeStep *step) {
    guint first = step->begins ? 0 : 1; /* otherwise the stroke has the line's first point already */
    for (guint i = first; i < line->len; i++) {
        Point point = line_at(line, step->backward ? line->len - 1 - i : i);
        g_array_append_val(stroke, point);
    }
    if (step->closes) /* exactly, since ends that meet may differ slightly */
        g_array_index(stroke, Point, stroke->len - 1) = line_at(stroke, 0);
}

Lines *lines_join(const Lines *lines) {
    uint32_t node_count;
    g_autoptr(GArray) edges = edges_of(lines, &node_count);
    g_autoptr(GArray) steps = strokes_join(edges, node_count, true);
    Lines *strokes = lines_new();
    for (guint i = 0; i < steps->len && !cancelled_at(i); i++) {
        const StrokeStep *step = &g_array_index(steps, StrokeStep, i);
        if (step->begins)
            lines_begin(strokes);
        extend_stroke(strokes->pdata[strokes->len - 1], lines->pdata[step->edge->tag], step);
    }
    return strokes;
}

Lines *lines_transformed(const Lines *lines, Transform transform) {
    Lines *copies = lines_new();
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        Line *copy = lines_begin(copies);
        for (guint k = 0; k < line->len; k++) {
            Point point = transform_point(transform, line_at(line, k));
            g_array_append_val(copy, point);
        }
    }
    return copies;
}

Box lines_bounds(const Lines *lines) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        for (guint j = 0; j < line->len; j++)
            box = box_include(box, line_at(line, j));
    }
    return box;
}

double line_length(const Line *line) {
    double length = 0;
    for (guint i = 1; i < line->len; i++)
        length += point_distance(line_at(line, i - 1), line_at(line, i));
    return length;
}

void line_reverse(Line *line) {
    Point *points = (Point *)line->data;
    for (guint low = 0, high = line->len - 1; low < high; low++, high--) {
        Point swapped = points[low];
        points[low] = points[high];
        points[high] = swapped;
    }
}

void line_divide(const Line *line, double longest, Line *divided) {
    for (guint i = 1; i < line->len; i++) {
        Point from = line_at(line, i - 1);
        Point to = line_at(line, i);
        int steps = (int)ceil(point_distance(from, to) / longest);
        for (int step = 0; step < steps; step++) {
            Point point = point_between(from, to, (double)step / steps);
            g_array_append_val(divided, point);
        }
    }
    g_array_append_vals(divided, &g_array_index(line, Point, line->len - 1), 1);
}

double ring_area(const Line *ring) {
    double area = 0;
    for (guint i = 1; i < ring->len; i++)
        area += point_cross(line_at(ring, i - 1), line_at(ring, i)) / 2;
    return area;
}

int ring_winding(const Line *ring, Point point) {
    int winding = 0;
    for (guint i = 1; i < ring->len; i++) {
        Point a = line_at(ring, i - 1);
        Point b = line_at(ring, i);
        if ((a.y > point.y) != (b.y > point.y) &&
            point_between(a, b, (point.y - a.y) / (b.y - a.y)).x > point.x)
            winding += b.y > a.y ? 1 : -1;
    }
    return winding;
}
