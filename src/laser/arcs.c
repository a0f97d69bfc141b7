#include "laser/arcs.h"

#define STRAY (0.004 * MM) /* of an arc from a point */
/* Of an arc from the middle of a side. It is wider because GEOS thins out the points of a hollow curve. */
#define SAG (0.03 * MM)

Arc arc_of(Vertex from, Point to) {
    Point aside = point_turn(point_minus(to, from.point));
    Point center = point_step(point_between(from.point, to, 0.5), aside, (1 / from.bulge - from.bulge) / 4);
    return (Arc){center, point_distance(center, to), 4 * atan(from.bulge)};
}

static bool is_straight(const Point *points, guint last) {
    for (guint i = 1; i < last; i++)
        if (point_distance(points[i], nearest_on_segment(points[i], points[0], points[last])) > FLATNESS)
            return false;
    return true;
}

/* Of the arc through both ends and the middle point. */
static double bulge_through(const Point *points, guint last) {
    Point before = point_minus(points[last / 2], points[0]),
          after = point_minus(points[last], points[last / 2]);
    return tan(atan2(point_cross(before, after), point_dot(before, after)) / 2);
}

static bool is_arc(const Point *points, guint last) {
    double bulge = bulge_through(points, last), turned = 0;
    if (fabs(bulge) < 1e-5 || fabs(bulge) > 2)
        return false;
    Arc arc = arc_of((Vertex){points[0], bulge}, points[last]);
    for (guint i = 1; i <= last; i++) {
        double side = point_distance(points[i - 1], points[i]);
        turned += side / arc.radius;
        Point before = point_minus(points[i - 1], arc.center), spoke = point_minus(points[i], arc.center);
        bool sets_the_size = before.x * spoke.x < 0 || before.y * spoke.y < 0;
        if (fabs(point_length(spoke) - arc.radius) > STRAY ||
            side * side / 8 > (sets_the_size ? STRAY : SAG) * arc.radius)
            return false;
    }
    return turned < fabs(arc.turn) * 1.05; /* it did not double back */
}

/* How many sides fit as one, found by doubling and then halving. */
static guint reach(const Point *points, guint most, bool (*fits)(const Point *, guint)) {
    guint good = 1, bad = 2;
    for (; bad <= most && fits(points, bad); bad *= 2)
        good = bad;
    for (bad = MIN(bad, most + 1); bad - good > 1;) {
        guint middle = (good + bad) / 2;
        *(fits(points, middle) ? &good : &bad) = middle;
    }
    return good;
}

static void add_arc(GArray *vertices, Vertex from, Point to) {
    Arc arc = arc_of(from, to);
    Point spoke = point_minus(from.point, arc.center);
    double sense = arc.turn < 0 ? -1 : 1, at = sense * atan2(spoke.y, spoke.x), end = at + fabs(arc.turn);
    double slight =
        sqrt(FLATNESS / 2 / arc.radius); /* an extreme this near an end adds nothing to the bounds */
    for (int quarter = (int)ceil((at + slight) / (PI / 2)); quarter * PI / 2 < end - slight; quarter++) {
        from.bulge = sense * tan((quarter * PI / 2 - at) / 4);
        g_array_append_val(vertices, from);
        at = quarter * PI / 2;
        from.point = point_step(arc.center, point_polar(sense * at), arc.radius);
    }
    from.bulge = sense * tan((end - at) / 4);
    g_array_append_val(vertices, from);
}

/* A closed line begins at a corner, or failing that at the end of a long side, and not within an arc. */
static guint best_start(const Line *line) {
    guint best = 0, count = line->len - 1;
    double most = 0;
    for (guint i = 0; i < count; i++) {
        Point before = line_at(line, (i + count - 1) % count), at = line_at(line, i);
        double merit = point_distance(before, at) *
                       (1 - point_dot(point_toward(before, at), point_toward(at, line_at(line, i + 1))));
        best = merit > most ? i : best;
        most = fmax(most, merit);
    }
    return best;
}

GArray *arcs_fit(const Line *line) {
    guint last = line->len - 1, start = line_is_closed(line) ? best_start(line) : 0;
    g_autofree Point *points = g_new(Point, line->len);
    for (guint i = 0; i <= last; i++)
        points[i] = line_at(line, start ? (start + i) % last : i);
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    for (guint i = 0; i < last;) {
        guint straight = reach(points + i, last - i, is_straight),
              curved = reach(points + i, last - i, is_arc);
        if (curved > straight)
            add_arc(vertices, (Vertex){points[i], bulge_through(points + i, curved)}, points[i + curved]);
        else
            g_array_append_vals(vertices, &(Vertex){points[i]}, 1);
        i += MAX(straight, curved);
    }
    return g_array_append_vals(vertices, &(Vertex){points[last]}, 1);
}
