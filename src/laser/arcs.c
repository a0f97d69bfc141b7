#include "laser/arcs.h"

#include "base/cancel.h"

/* How far an arc may stray from a point of the line. */
#define POINT_TOLERANCE (0.004 * MM)
/* How far it may stray from the middle of a side. This is more, because GEOS thins out the points of a
 * concave curve. */
#define SIDE_TOLERANCE (0.03 * MM)
#define LEAST_BULGE 1e-5
#define MOST_BULGE 2

/* Whether points[0] to points[last] can be drawn as one. */
typedef bool (*FitTest)(const Point *points, guint last);

Arc arc_of(Vertex from, Point to) {
    Point middle = point_between(from.point, to, 0.5);
    Point across = point_turn(point_minus(to, from.point));
    Point center = point_step(middle, across, (1 / from.bulge - from.bulge) / 4);
    return (Arc){.center = center, .radius = point_distance(center, to), .turn = 4 * atan(from.bulge)};
}

static bool is_straight(const Point *points, guint last) {
    for (guint i = 1; i < last; i++)
        if (point_distance(points[i], nearest_on_segment(points[i], points[0], points[last])) > FLATNESS)
            return false;
    return true;
}

/* The bulge of the arc through both ends and the middle point. */
static double bulge_through(const Point *points, guint last) {
    Point first_half = point_minus(points[last / 2], points[0]);
    Point second_half = point_minus(points[last], points[last / 2]);
    return tan(angle_between(first_half, second_half) / 2);
}

static bool is_arc(const Point *points, guint last) {
    double bulge = bulge_through(points, last);
    if (fabs(bulge) < LEAST_BULGE || fabs(bulge) > MOST_BULGE)
        return false;
    Arc arc = arc_of((Vertex){points[0], bulge}, points[last]);
    double turned = 0;
    for (guint i = 1; i <= last; i++) {
        Point from = point_minus(points[i - 1], arc.center);
        Point to = point_minus(points[i], arc.center);
        if (fabs(point_length(to) - arc.radius) > POINT_TOLERANCE)
            return false;
        /* Where the arc is at its top, bottom, left or right, straying would change the part's size. */
        bool crosses_an_axis = from.x * to.x < 0 || from.y * to.y < 0;
        double tolerance = crosses_an_axis ? POINT_TOLERANCE : SIDE_TOLERANCE;
        double side = point_distance(points[i - 1], points[i]);
        if (side * side / 8 > tolerance * arc.radius) /* an arc is side² / 8r from its chord */
            return false;
        turned += side / arc.radius;
    }
    return turned < fabs(arc.turn) * 1.05; /* any more, and the line has doubled back */
}

/* How many sides fit as one, found by doubling and then halving. */
static guint sides_that_fit(const Point *points, guint most, FitTest fits) {
    guint good = 1;
    guint bad = 2;
    while (bad <= most && fits(points, bad)) {
        good = bad;
        bad *= 2;
    }
    bad = MIN(bad, most + 1);
    while (bad - good > 1) {
        guint middle = (good + bad) / 2;
        if (fits(points, middle))
            good = middle;
        else
            bad = middle;
    }
    return good;
}

static void add_vertex(GArray *vertices, Point point, double bulge) {
    Vertex vertex = {point, bulge};
    g_array_append_val(vertices, vertex);
}

/* Adds all but the arc's end, with a vertex wherever it crosses an axis through its centre. Angles here are
 * counted in the direction of the turn. */
static void add_arc(GArray *vertices, Vertex from, Point to) {
    Arc arc = arc_of(from, to);
    double direction = arc.turn < 0 ? -1 : 1;
    Point point = from.point;
    double angle = direction * atan2(point.y - arc.center.y, point.x - arc.center.x);
    double end_angle = angle + fabs(arc.turn);
    /* A crossing this near an end would add nothing to the bounds. */
    double margin = sqrt(FLATNESS / 2 / arc.radius);
    int first_quarter = (int)ceil((angle + margin) / (PI / 2));
    for (int quarter = first_quarter; quarter * PI / 2 < end_angle - margin; quarter++) {
        double next_angle = quarter * PI / 2;
        add_vertex(vertices, point, direction * tan((next_angle - angle) / 4));
        angle = next_angle;
        point = point_step(arc.center, point_polar(direction * angle), arc.radius);
    }
    add_vertex(vertices, point, direction * tan((end_angle - angle) / 4));
}

/* Where to begin a closed line so as not to split an arc: at a sharp corner after a long side. */
static guint best_start(const Line *line) {
    guint count = line->len - 1;
    guint best = 0;
    double best_score = 0;
    for (guint i = 0; i < count; i++) {
        Point before = line_at(line, (i + count - 1) % count);
        Point corner = line_at(line, i);
        Point after = line_at(line, i + 1);
        double sharpness = 1 - point_dot(point_toward(before, corner), point_toward(corner, after));
        double score = point_distance(before, corner) * sharpness;
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

GArray *arcs_fit(const Line *line) {
    guint last = line->len - 1;
    guint start = line_is_closed(line) ? best_start(line) : 0;
    g_autofree Point *points = g_new(Point, line->len);
    for (guint i = 0; i <= last; i++)
        points[i] = line_at(line, start > 0 ? (start + i) % last : i);

    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    guint at = 0;
    for (guint fitted = 0; at < last && !cancelled_at(fitted); fitted++) {
        guint straight = sides_that_fit(points + at, last - at, is_straight);
        guint curved = sides_that_fit(points + at, last - at, is_arc);
        if (curved > straight)
            add_arc(vertices, (Vertex){points[at], bulge_through(points + at, curved)}, points[at + curved]);
        else
            add_vertex(vertices, points[at], 0);
        at += MAX(straight, curved);
    }
    add_vertex(vertices, points[last], 0);
    return vertices;
}
