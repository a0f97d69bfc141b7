#include "laser/lines.h"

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
    for (PathStep step = {0}; path_next(&flat, &step);) {
        Point ends[] = {transform_point(transform, step.from), transform_point(transform, step.to)};
        if (step.verb == PATH_MOVE)
            line = NULL;
        else if (point_distance(ends[0], ends[1]) == 0)
            continue;
        else if (line)
            g_array_append_val(line, ends[1]);
        else
            line = g_array_append_vals(lines_begin(lines), ends, 2);
    }
    return lines;
}

static guint hash_place(const void *place) {
    return (guint)(*(const uint64_t *)place * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

static uint32_t node_at(GHashTable *nodes, Point point) {
    uint64_t place = ((uint64_t)llround(point.x * 256) << 32) + (uint64_t)llround(point.y * 256);
    void *node;
    if (g_hash_table_lookup_extended(nodes, &place, NULL, &node))
        return GPOINTER_TO_UINT(node);
    uint32_t fresh = g_hash_table_size(nodes);
    g_hash_table_insert(nodes, g_memdup2(&place, sizeof place), GUINT_TO_POINTER(fresh));
    return fresh;
}

Lines *lines_join(const Lines *lines) {
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(hash_place, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) strands = g_array_new(FALSE, FALSE, sizeof(Strand));
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        Strand strand = {.tag = i};
        for (int end = 0; end < 2; end++) {
            Point tip = line_at(line, end ? line->len - 1 : 0);
            strand.nodes[end] = node_at(nodes, tip);
            strand.leaving[end] = point_toward(tip, line_at(line, end ? line->len - 2 : 1));
        }
        g_array_append_val(strands, strand);
    }
    g_autoptr(GArray) stitches = strokes_join(strands, g_hash_table_size(nodes), true);
    Lines *joined = lines_new();
    Line *stroke = NULL;
    for (guint i = 0; i < stitches->len; i++) {
        Stitch stitch = g_array_index(stitches, Stitch, i);
        const Line *line = lines->pdata[stitch.strand->tag];
        stroke = stitch.begins ? lines_begin(joined) : stroke;
        for (guint k = !stitch.begins; k < line->len; k++) {
            Point point = line_at(line, stitch.backward ? line->len - 1 - k : k);
            g_array_append_val(stroke, point);
        }
        if (stitch.closes)
            g_array_index(stroke, Point, stroke->len - 1) = line_at(stroke, 0);
    }
    return joined;
}

double ring_area(const Line *ring) {
    double area = 0;
    for (guint i = 1; i < ring->len; i++)
        area += point_cross(line_at(ring, i - 1), line_at(ring, i)) / 2;
    return area;
}
