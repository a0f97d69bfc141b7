#include "image/tracing.h"

#define TOLERANCE 0.22 /* in pixels */
enum { SMOOTHING_ROUNDS = 14 };
enum { UP, RIGHT, DOWN, LEFT, WAY_COUNT };

Cracks cracks_new(int width, int height) {
    return (Cracks){width, height, g_malloc0((size_t)width * height)};
}

void cracks_clear(Cracks *cracks) {
    g_free(cracks->ways);
}

/* Adds a crack or takes it away, and gives the corner at its other end. */
static int toggle(Cracks *cracks, int corner, int way) {
    const int steps[WAY_COUNT] = {-cracks->width, 1, cracks->width, -1};
    cracks->ways[corner] ^= 1 << way;
    cracks->ways[corner + steps[way]] ^= 1 << (way + 2) % WAY_COUNT;
    return corner + steps[way];
}

void cracks_add_above(Cracks *cracks, int pixel) {
    toggle(cracks, pixel, RIGHT);
}

void cracks_add_left_of(Cracks *cracks, int pixel) {
    toggle(cracks, pixel, DOWN);
}

/* Goes straight on where it can, until there is no way on. True if it ends where it began. */
static bool follow(Cracks *cracks, int first, GArray *points) {
    int corner = first;
    int way = UP;
    while (true) {
        div_t place = div(corner, cracks->width);
        g_array_append_vals(points, &(Point){place.rem, place.quot}, 1);
        if (!cracks->ways[corner])
            return corner == first;
        while (!(cracks->ways[corner] & 1 << way))
            way = (way + 1) % WAY_COUNT;
        corner = toggle(cracks, corner, way);
    }
}

/* A closed line's last point is its first again. An open one keeps its ends. */
static void smooth(Point *points, guint last, bool is_closed) {
    for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
        Point before = points[is_closed ? last - 1 : 0];
        for (guint i = is_closed ? 0 : 1; i < last; i++) {
            Point own = points[i];
            points[i] = point_between(own, point_between(before, points[i + 1], 0.5), 0.5);
            before = own;
        }
        if (is_closed)
            points[last] = points[0];
    }
}

/* Douglas and Peucker's method. The path ends at the first point already. */
static void append_simplified(const Point *points, guint first, guint last, Path *path) {
    guint farthest = first;
    double most = TOLERANCE;
    for (guint i = first + 1; i < last; i++) {
        double distance =
            point_distance(points[i], nearest_on_segment(points[i], points[first], points[last]));
        if (distance > most) {
            most = distance;
            farthest = i;
        }
    }
    if (farthest == first) {
        path_line(path, points[last]);
        return;
    }
    append_simplified(points, first, farthest, path);
    append_simplified(points, farthest, last, path);
}

static void trace_from(Cracks *cracks, int corner, int shortest, Path *path) {
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Point));
    bool is_closed = follow(cracks, corner, line);
    if (line->len <= (guint)shortest)
        return;
    Point *points = &g_array_index(line, Point, 0);
    smooth(points, line->len - 1, is_closed);
    path_move(path, points[0]);
    append_simplified(points, 0, line->len - 1, path);
    if (is_closed)
        path_close(path);
}

void cracks_trace(Cracks *cracks, int shortest, Transform transform, Path *path) {
    g_auto(Path) in_pixels = {0};
    int count = cracks->width * cracks->height;
    /* Lines with ends come first, so that only loops are left. */
    for (int corner = 0; corner < count; corner++)
        if (cracks->ways[corner] && __builtin_parity(cracks->ways[corner]))
            trace_from(cracks, corner, shortest, &in_pixels);
    for (int corner = 0; corner < count; corner++)
        if (cracks->ways[corner])
            trace_from(cracks, corner, shortest, &in_pixels);
    path_append(path, &in_pixels, transform);
}
