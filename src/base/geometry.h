/* Points, boxes and transforms. Y runs downward, and lengths on paper are in points. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define INCH 72.0
#define MM (72.0 / 25.4)
#define PI 3.14159265358979323846

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double left, top, right, bottom;
} Box;

#define EMPTY_BOX ((Box){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}
static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}
static inline Point point_times(Point a, double factor) {
    return (Point){a.x * factor, a.y * factor};
}
static inline Point point_step(Point from, Point direction, double distance) {
    return point_add(from, point_times(direction, distance));
}
/* `share` is 0 at a and 1 at b. */
static inline Point point_between(Point a, Point b, double share) {
    return point_step(a, point_minus(b, a), share);
}
static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
static inline double point_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
static inline double point_length(Point a) {
    return sqrt(point_dot(a, a));
}
static inline double point_distance(Point a, Point b) {
    return point_length(point_minus(a, b));
}
/* The unit vector at an angle, clockwise from the x axis. */
static inline Point point_polar(double angle) {
    return (Point){cos(angle), sin(angle)};
}

/* A quarter turn clockwise, as seen on the page. */
static inline Point point_turn(Point a) {
    return (Point){-a.y, a.x};
}

/* The unit vector from one point to another, or zero if they are the same. */
static inline Point point_toward(Point from, Point to) {
    double distance = point_distance(from, to);
    return distance > 0 ? point_times(point_minus(to, from), 1 / distance) : (Point){0, 0};
}

static inline Point nearest_on_segment(Point point, Point a, Point b) {
    Point along = point_minus(b, a);
    double squared = point_dot(along, along);
    if (squared == 0)
        return a;
    double share = point_dot(point_minus(point, a), along) / squared;
    return point_step(a, along, fmin(1, fmax(0, share)));
}

static inline double box_width(Box box) {
    return box.right - box.left;
}
static inline double box_height(Box box) {
    return box.bottom - box.top;
}
static inline Size box_size(Box box) {
    return (Size){box_width(box), box_height(box)};
}
static inline Point box_center(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}
static inline bool box_is_empty(Box box) {
    return box.left > box.right;
}
static inline Box box_of_size(Size size) {
    return (Box){0, 0, size.width, size.height};
}
static inline Box box_grow(Box box, double by) {
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Box box_around(Point center, Size size) {
    return (Box){center.x - size.width / 2, center.y - size.height / 2, center.x + size.width / 2,
                 center.y + size.height / 2};
}

/* Not by fmin and fmax, which are calls into the C library. */
static inline Box box_union(Box a, Box b) {
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline Box box_include(Box box, Point point) {
    return box_union(box, (Box){point.x, point.y, point.x, point.y});
}

static inline bool box_contains(Box outer, Box inner) {
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

static inline bool box_overlaps(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Box box_intersection(Box a, Box b) {
    if (!box_overlaps(a, b))
        return EMPTY_BOX;
    return (Box){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right), fmin(a.bottom, b.bottom)};
}

/* They meet if their bounds overlap and the segment's line passes near enough to the box's centre. */
static inline bool box_meets_segment(Box box, Point a, Point b) {
    Box segment_bounds = box_include(box_include(EMPTY_BOX, a), b);
    if (!box_overlaps(box, segment_bounds))
        return false;
    /* Both are measured across the segment, and multiplied by its length. */
    Point along = point_minus(b, a);
    double to_center = fabs(point_cross(along, point_minus(box_center(box), a)));
    double half_box = (fabs(along.y) * box_width(box) + fabs(along.x) * box_height(box)) / 2;
    return to_center <= half_box;
}

/* A turn, an even scale and a shift: nothing that would distort a stroke or a letter. */
typedef struct {
    Point axis; /* where (1, 0) goes, before the shift */
    Point shift;
} Transform;

#define IDENTITY ((Transform){{1, 0}, {0, 0}})

static inline Transform transform_new(double scale, Point shift) {
    return (Transform){{scale, 0}, shift};
}
static inline double transform_scale(Transform transform) {
    return point_length(transform.axis);
}

static inline Point transform_point(Transform transform, Point point) {
    Point moved_along_x = point_step(transform.shift, transform.axis, point.x);
    return point_step(moved_along_x, point_turn(transform.axis), point.y);
}

/* The one transform that does `first` and then `second`. */
static inline Transform transform_then(Transform first, Transform second) {
    Transform without_shift = {.axis = second.axis};
    return (Transform){transform_point(without_shift, first.axis), transform_point(second, first.shift)};
}

static inline Box transform_box(Transform transform, Box box) {
    if (box_is_empty(box))
        return box;
    const Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}};
    Box result = EMPTY_BOX;
    for (int i = 0; i < 4; i++)
        result = box_include(result, transform_point(transform, corners[i]));
    return result;
}

/* Centres `box` in `frame`, as large as it fits. */
static inline Transform transform_fit(Box box, Box frame) {
    double scale = fmin(box_width(frame) / box_width(box), box_height(frame) / box_height(box));
    return transform_new(scale, point_step(box_center(frame), box_center(box), -scale));
}

/* How far one direction must turn to become the other. */
static inline double angle_between(Point from, Point to) {
    return atan2(point_cross(from, to), point_dot(from, to));
}
