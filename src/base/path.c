#include "base/path.h"

#include "base/cancel.h"

/* Also makes room for its points, of which there are three at most. */
static inline void add_verb(Path *path, PathVerb verb) {
    if (MAX(path->verb_count, path->point_count) + 3 > path->capacity) {
        path->capacity = MAX(16, path->capacity * 2);
        path->verbs = g_realloc(path->verbs, path->capacity);
        path->points = g_realloc_n(path->points, path->capacity, sizeof *path->points);
    }
    path->verbs[path->verb_count++] = verb;
}

static inline void add_point(Path *path, Point point) {
    path->points[path->point_count][0] = (float)point.x;
    path->points[path->point_count][1] = (float)point.y;
    path->point_count++;
}

void path_move(Path *path, Point to) {
    add_verb(path, PATH_MOVE);
    add_point(path, to);
}

void path_line(Path *path, Point to) {
    add_verb(path, PATH_LINE);
    add_point(path, to);
}

void path_curve(Path *path, Point first_control, Point second_control, Point to) {
    add_verb(path, PATH_CURVE);
    add_point(path, first_control);
    add_point(path, second_control);
    add_point(path, to);
}

void path_close(Path *path) {
    add_verb(path, PATH_CLOSE);
}

static Point path_end(const Path *path) {
    return path_point(path, path->point_count - 1);
}

void path_bend(Path *path, Point leaving, Point to, Point arriving) {
    Point from = path_end(path);
    /* For a turn through t, handles of chord / (3 cos²(t/4)) keep a cubic close to the circular arc. */
    double half_turn_cosine = sqrt(fmax(0, (1 + point_dot(leaving, arriving)) / 2));
    double handle = point_distance(from, to) / (1.5 * (1 + half_turn_cosine));
    path_curve(path, point_step(from, leaving, handle), point_step(to, arriving, -handle), to);
}

void path_arc(Path *path, Point center, double angle) {
    Point from_center = point_minus(path_end(path), center);
    double radius = point_length(from_center);
    double start = atan2(from_center.y, from_center.x);
    double direction = angle < 0 ? -1 : 1;
    /* A cubic for an eighth of a circle strays by 4 parts in a million. */
    int pieces = (int)ceil(fabs(angle) / (PI / 4) - 1e-6);
    for (int piece = 0; piece < pieces; piece++) {
        Point from = point_polar(start + angle * piece / pieces);
        Point to = point_polar(start + angle * (piece + 1) / pieces);
        Point leaving = point_times(point_turn(from), direction);
        Point arriving = point_times(point_turn(to), direction);
        path_bend(path, leaving, point_step(center, to, radius), arriving);
    }
}

void path_circle(Path *path, Point center, double radius) {
    path_move(path, (Point){center.x + radius, center.y});
    path_arc(path, center, 2 * PI);
    path_close(path);
}

void path_box(Path *path, Box box, double corner_radius) {
    Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    double largest_radius = fmin(box_width(box), box_height(box)) / 2;
    path_polyline(path, corners, 4, fmin(corner_radius, largest_radius), true);
}

void path_star(Path *path, Point center, double radius) {
    enum { TIPS = 5, CORNERS = 2 * TIPS };
    Point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double angle = PI * ((double)i / TIPS - 0.5); /* from straight up */
        bool is_tip = i % 2 == 0;
        corners[i] = point_step(center, point_polar(angle), is_tip ? radius : radius * 0.45);
    }
    path_polyline(path, corners, CORNERS, 0, true);
}

void path_segment(Path *path, Point from, Point to) {
    path_move(path, from);
    path_line(path, to);
}

void path_polyline(Path *path, const Point *points, size_t count, double reach, bool closed) {
    for (size_t i = 0; i < count && !cancelled_at(i); i++) {
        Point corner = points[i];
        bool is_an_end = !closed && (i == 0 || i == count - 1);
        if (reach <= 0 || is_an_end) {
            add_verb(path, i == 0 ? PATH_MOVE : PATH_LINE);
            add_point(path, corner);
            continue;
        }
        Point before = points[(i + count - 1) % count];
        Point after = points[(i + 1) % count];
        Point in = point_toward(before, corner);
        Point out = point_toward(corner, after);
        double shorter_side = fmin(point_distance(before, corner), point_distance(corner, after));
        double cut = fmin(reach, shorter_side / 2);
        Point entry = point_step(corner, in, -cut);
        if (i == 0)
            path_move(path, entry);
        else if (point_distance(path_end(path), entry) > cut * 1e-3) /* unless the last curve ended here */
            path_line(path, entry);
        path_bend(path, in, point_step(corner, out, cut), out);
    }
    if (closed && count > 0)
        path_close(path);
}

void path_append(Path *path, const Path *other, Transform transform) {
    for (PathStep step = {0}; path_next(other, &step) && !cancelled_at(step.next_verb);) {
        add_verb(path, step.verb);
        if (step.verb == PATH_CURVE) {
            add_point(path, transform_point(transform, step.control[0]));
            add_point(path, transform_point(transform, step.control[1]));
        }
        if (step.verb != PATH_CLOSE)
            add_point(path, transform_point(transform, step.to));
    }
}

/* By de Casteljau's construction. */
static Point curve_point(const PathStep *step, double t) {
    Point a = point_between(step->from, step->control[0], t);
    Point b = point_between(step->control[0], step->control[1], t);
    Point c = point_between(step->control[1], step->to, t);
    return point_between(point_between(a, b, t), point_between(b, c, t), t);
}

/* The length of a - 2b + c, which is 0 for three points evenly spaced on a line. */
static double second_difference(Point a, Point b, Point c) {
    return point_length(point_step(point_add(a, c), b, -2));
}

/* Wang's bound on the number of lines that a cubic needs. */
static int lines_needed(const PathStep *step, double tolerance) {
    double bend = fmax(second_difference(step->from, step->control[0], step->control[1]),
                       second_difference(step->control[0], step->control[1], step->to));
    return (int)CLAMP(ceil(sqrt(0.75 * bend / tolerance)), 1, 1000);
}

void path_flatten(Path *path, const Path *other, double tolerance) {
    for (PathStep step = {0}; path_next(other, &step) && !cancelled_at(step.next_verb);) {
        if (step.verb == PATH_CURVE) {
            int lines = lines_needed(&step, tolerance);
            for (int i = 1; i < lines; i++)
                path_line(path, curve_point(&step, (double)i / lines));
        }
        add_verb(path, step.verb == PATH_CURVE ? PATH_LINE : step.verb);
        if (step.verb != PATH_CLOSE)
            add_point(path, step.to);
    }
}

Box path_bounds(const Path *path) {
    enum { CURVE_SAMPLES = 16 };
    Box box = EMPTY_BOX;
    for (PathStep step = {0}; path_next(path, &step) && !cancelled_at(step.next_verb);) {
        box = box_include(box, step.to);
        if (step.verb != PATH_CURVE)
            continue;
        /* A curve cannot leave a box that holds its ends and its control points. */
        Box with_controls = box_include(box_include(box, step.control[0]), step.control[1]);
        if (box_contains(box, with_controls))
            continue;
        for (int i = 1; i < CURVE_SAMPLES; i++)
            box = box_include(box, curve_point(&step, (double)i / CURVE_SAMPLES));
    }
    return box;
}

void path_clear(Path *path) {
    g_free(path->verbs);
    g_free(path->points);
    *path = (Path){0};
}

double path_distance(const Path *flat, Point point) {
    double least = INFINITY;
    for (PathStep step = {0}; path_next(flat, &step);)
        if (step.verb != PATH_MOVE)
            least = fmin(least, point_distance(point, nearest_on_segment(point, step.from, step.to)));
    return least;
}
