#include "base/path.h"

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
    path->points[path->point_count++][1] = (float)point.y;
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
    /* For a turn through t, handles of chord / (3 cos²(t/4)) make a cubic hug the circular arc. */
    double half_turn_cosine = sqrt(fmax(0, (1 + point_dot(leaving, arriving)) / 2));
    double handle = point_distance(from, to) / (1.5 * (1 + half_turn_cosine));
    path_curve(path, point_step(from, leaving, handle), point_step(to, arriving, -handle), to);
}

void path_arc(Path *path, Point center, double angle) {
    Point spoke = point_minus(path_end(path), center);
    double radius = point_length(spoke), start = atan2(spoke.y, spoke.x), sense = angle < 0 ? -1 : 1;
    int pieces = (int)ceil(fabs(angle) / (PI / 4) - 1e-6); /* eighths stray by 4 parts in a million */
    for (int piece = 0; piece < pieces; piece++) {
        Point from = point_polar(start + angle * piece / pieces),
              to = point_polar(start + angle * (piece + 1) / pieces);
        path_bend(path, point_times(point_turn(from), sense), point_step(center, to, radius),
                  point_times(point_turn(to), sense));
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
    path_polyline(path, corners, 4, fmin(corner_radius, fmin(box_width(box), box_height(box)) / 2), true);
}

void path_star(Path *path, Point center, double radius) {
    Point points[10];
    for (int i = 0; i < 10; i++)
        points[i] = point_step(center, point_polar(PI * (i / 5.0 - 0.5)), i % 2 ? radius * 0.45 : radius);
    path_polyline(path, points, 10, 0, true);
}

void path_segment(Path *path, Point from, Point to) {
    path_move(path, from);
    path_line(path, to);
}

void path_polyline(Path *path, const Point *points, size_t count, double reach, bool closed) {
    for (size_t i = 0; i < count; i++) {
        void (*go)(Path *, Point) = i ? path_line : path_move;
        Point corner = points[i];
        if (reach <= 0 || (!closed && (i == 0 || i == count - 1))) {
            go(path, corner);
            continue;
        }
        Point before = points[(i + count - 1) % count], after = points[(i + 1) % count];
        Point in = point_toward(before, corner), out = point_toward(corner, after);
        double cut = fmin(reach, fmin(point_distance(before, corner), point_distance(corner, after)) / 2);
        Point entry = point_step(corner, in, -cut);
        if (i == 0 || point_distance(path_end(path), entry) > cut * 1e-3)
            go(path, entry);
        path_bend(path, in, point_step(corner, out, cut), out);
    }
    if (closed && count)
        path_close(path);
}

void path_append(Path *path, const Path *other, Transform transform) {
    for (PathStep step = {0}; path_next(other, &step);) {
        add_verb(path, step.verb);
        for (int i = 0; i < 2 && step.verb == PATH_CURVE; i++)
            add_point(path, transform_point(transform, step.control[i]));
        if (step.verb != PATH_CLOSE)
            add_point(path, transform_point(transform, step.to));
    }
}

static Point curve_point(const PathStep *step, double t) {
    Point a = point_between(step->from, step->control[0], t),
          b = point_between(step->control[0], step->control[1], t);
    Point c = point_between(step->control[1], step->to, t);
    return point_between(point_between(a, b, t), point_between(b, c, t), t);
}

/* Wang's bound on the lines that a cubic needs. */
static int lines_needed(const PathStep *step, double tolerance) {
    double first = point_length(point_step(point_add(step->from, step->control[1]), step->control[0], -2));
    double second = point_length(point_step(point_add(step->control[0], step->to), step->control[1], -2));
    return (int)CLAMP(ceil(sqrt(0.75 * fmax(first, second) / tolerance)), 1, 1000);
}

void path_flatten(Path *path, const Path *other, double tolerance) {
    for (PathStep step = {0}; path_next(other, &step);) {
        if (step.verb == PATH_CURVE)
            for (int i = 1, lines = lines_needed(&step, tolerance); i < lines; i++)
                path_line(path, curve_point(&step, (double)i / lines));
        add_verb(path, step.verb == PATH_CURVE ? PATH_LINE : step.verb);
        if (step.verb != PATH_CLOSE)
            add_point(path, step.to);
    }
}

Box path_bounds(const Path *path) {
    Box box = EMPTY_BOX;
    for (PathStep step = {0}; path_next(path, &step);) {
        box = box_include(box, step.to);
        if (step.verb == PATH_CURVE &&
            !box_contains(box, box_include(box_include(box, step.control[0]), step.control[1])))
            for (int i = 1; i < 16; i++)
                box = box_include(box, curve_point(&step, i / 16.0));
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
