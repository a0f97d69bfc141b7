#include "laser/tabs.h"

/* How far along the line it comes nearest to a point. */
static double distance_along(const Line *line, Point target) {
    double along = 0;
    double best = 0;
    double least = INFINITY;
    for (guint i = 1; i < line->len; i++) {
        Point from = line_at(line, i - 1);
        Point nearest = nearest_on_segment(target, from, line_at(line, i));
        if (point_distance(nearest, target) < least) {
            least = point_distance(nearest, target);
            best = along + point_distance(from, nearest);
        }
        along += point_distance(from, line_at(line, i));
    }
    return best;
}

/* From one distance along the ring to another, either of which may be past its end. */
static void copy_stretch(const Line *ring, double start, double end, Line *stretch) {
    guint sides = ring->len - 1;
    double along = 0;
    for (guint i = 0; along < end; i++) {
        Point from = line_at(ring, i % sides);
        Point to = line_at(ring, i % sides + 1);
        double length = point_distance(from, to);
        if (along + length > start && length > 0) {
            Point first = point_between(from, to, (start - along) / length);
            Point last = point_between(from, to, fmin(1, (end - along) / length));
            if (stretch->len == 0)
                g_array_append_val(stretch, first);
            g_array_append_val(stretch, last);
        }
        along += length;
    }
}

/* Four tabs then fall on the middles of a rectangle's sides. */
Lines *lines_between_tabs(const Line *ring, int count, double break_length) {
    Box bounds = lines_bounds(&(Lines){.pdata = (void **)&ring, .len = 1});
    double first = distance_along(ring, (Point){box_center(bounds).x, bounds.top});
    double spacing = line_length(ring) / count;
    Lines *stretches = lines_new();
    for (int i = 0; i < count; i++) {
        double tab = first + i * spacing;
        copy_stretch(ring, tab + break_length / 2, tab + spacing - break_length / 2, lines_begin(stretches));
    }
    return stretches;
}
