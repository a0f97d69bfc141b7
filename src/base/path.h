/* A list of lines and cubic curves. */
#pragma once

#include "base/geometry.h"

#include <glib.h>
#include <stdint.h>

typedef enum { PATH_MOVE, PATH_LINE, PATH_CURVE, PATH_CLOSE } PathVerb;

/* Points are floats because a large maze has tens of millions of them. */
typedef struct {
    uint8_t *verbs;
    float (*points)[2];
    size_t verb_count, point_count;
    size_t capacity; /* of both arrays */
} Path;

/* One verb with its points, as path_next gives it. For PATH_CLOSE, `to` is the stroke's first point. */
typedef struct {
    PathVerb verb;
    Point from, control[2], to, first;
    size_t next_verb, next_point;
} PathStep;

void path_move(Path *path, Point to);
void path_line(Path *path, Point to);
void path_curve(Path *path, Point first_control, Point second_control, Point to);
void path_close(Path *path);

/* An arc about `center` from the path's end; a positive angle turns clockwise. */
void path_arc(Path *path, Point center, double angle);
/* A near-circular curve from the path's end to `to`, leaving and arriving in the given directions. */
void path_bend(Path *path, Point leaving, Point to, Point arriving);
void path_circle(Path *path, Point center, double radius);
void path_box(Path *path, Box box, double corner_radius);
void path_star(Path *path, Point center, double radius);
void path_segment(Path *path, Point from, Point to);
/* Straight lines through the points. Each corner is rounded from `reach` before it to `reach` after. */
void path_polyline(Path *path, const Point *points, size_t count, double reach, bool closed);

void path_append(Path *path, const Path *other, Transform transform);
/* Appends `other` with its curves as lines that stray by `tolerance` at most. */
void path_flatten(Path *path, const Path *other, double tolerance);
Box path_bounds(const Path *path);
/* The distance from a point to a path that has no curves. */
double path_distance(const Path *flat, Point point);
void path_clear(Path *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Path, path_clear)

static inline Point path_point(const Path *path, size_t index) {
    return (Point){path->points[index][0], path->points[index][1]};
}

/* Walks a path: for (PathStep step = {0}; path_next(path, &step);) */
static inline bool path_next(const Path *path, PathStep *step) {
    if (step->next_verb == path->verb_count)
        return false;
    step->verb = path->verbs[step->next_verb++];
    step->from = step->to;
    if (step->verb == PATH_CURVE) {
        step->control[0] = path_point(path, step->next_point++);
        step->control[1] = path_point(path, step->next_point++);
    }
    step->to = step->verb == PATH_CLOSE ? step->first : path_point(path, step->next_point++);
    if (step->verb == PATH_MOVE)
        step->first = step->to;
    return true;
}
