/* Points are set closely along the outline. The circle through each of their Delaunay triangles holds no
 * other point, so those whose centres lie in the ink are the discs that are wanted, and triangles that share
 * a side are neighbours along the axis. */
#include "laser/medial_axis.h"

#define SPACING 5.0
#define THINNEST 6.0 /* the radius of the finest hairline */
/* Along a stroke, a disc touches the outline at two points that are a diameter apart. On the way into a
 * corner they are nearer than this share of one. */
#define LEAST_SPAN 0.93
#define SHARP_TURN (PI / 4.5)

typedef struct {
    Point center;
    double radius;
    int count; /* of its links */
    int links[3];
    double spans[3]; /* the length of the side that it shares with each */
    bool is_worn_away, has_lost_a_spur, is_walked;
    int joint;
} Disc;

static Disc *disc_at(const GArray *discs, int index) {
    return &g_array_index(discs, Disc, index);
}

/* Evenly along each ring, and at each of its corners. */
static Line *points_along(const Lines *rings) {
    Line *points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < rings->len; i++) {
        g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Point));
        line_divide(rings->pdata[i], SPACING, ring);
        g_array_append_vals(points, ring->data, ring->len - 1);
    }
    return points;
}

static bool rings_hold(const Lines *rings, Point point) {
    int winding = 0;
    for (guint i = 0; i < rings->len; i++)
        winding += ring_winding(rings->pdata[i], point);
    return winding != 0;
}

/* GEOS 3.13 can give a triangle that is not Delaunay beside a row of points in line, as on a Y. */
static bool crosses_outline(const Lines *rings, const Disc *disc) {
    for (guint i = 0; i < rings->len; i++) {
        const Line *ring = rings->pdata[i];
        for (guint k = 1; k < ring->len; k++) {
            Point nearest = nearest_on_segment(disc->center, line_at(ring, k - 1), line_at(ring, k));
            if (point_distance(nearest, disc->center) < disc->radius - SPACING)
                return true;
        }
    }
    return false;
}

static Point circumcenter(const Line *triangle) {
    Point corner = line_at(triangle, 0);
    Point b = point_minus(line_at(triangle, 1), corner);
    Point c = point_minus(line_at(triangle, 2), corner);
    Point sum = point_minus(point_times(c, point_dot(b, b)), point_times(b, point_dot(c, c)));
    return point_step(corner, point_turn(sum), -0.5 / point_cross(b, c));
}

static void add_link(Disc *disc, int other, double span) {
    disc->links[disc->count] = other;
    disc->spans[disc->count] = span;
    disc->count++;
}

/* `sides` has the first disc that was met at each, by the side's middle. */
static void link_across(GArray *discs, GHashTable *sides, Point from, Point to) {
    int latest = (int)discs->len - 1;
    Point middle = point_times(point_add(from, to), 0.5);
    GBytes *name = g_bytes_new(&middle, sizeof middle);
    void *earlier;
    if (g_hash_table_lookup_extended(sides, name, NULL, &earlier)) {
        add_link(disc_at(discs, latest), GPOINTER_TO_INT(earlier), point_distance(from, to));
        add_link(disc_at(discs, GPOINTER_TO_INT(earlier)), latest, point_distance(from, to));
        g_hash_table_remove(sides, name);
        g_bytes_unref(name);
    } else {
        g_hash_table_insert(sides, name, GINT_TO_POINTER(latest));
    }
}

static GArray *discs_in(Region ink) {
    g_autoptr(Lines) rings = region_edges(ink);
    g_autoptr(GArray) points = points_along(rings);
    g_autoptr(Lines) triangles = delaunay_triangles(ink.geos, points);
    g_autoptr(GHashTable) sides =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    GArray *discs = g_array_new(FALSE, FALSE, sizeof(Disc));
    for (guint i = 0; i < triangles->len; i++) {
        const Line *triangle = triangles->pdata[i];
        Point center = circumcenter(triangle);
        Disc disc = {center, point_distance(center, line_at(triangle, 0)), .joint = NO_JOINT};
        if (!rings_hold(rings, center) || crosses_outline(rings, &disc))
            continue;
        g_array_append_val(discs, disc);
        for (guint side = 0; side < 3; side++) {
            Point from = line_at(triangle, side);
            Point to = line_at(triangle, side + 1);
            /* A shorter side is on the outline, and a link across it would bridge a narrow notch. */
            if (point_distance(from, to) > 1.01 * SPACING)
                link_across(discs, sides, from, to);
        }
    }
    return discs;
}

static void remove_link(Disc *disc, int other) {
    disc->has_lost_a_spur |= disc->count == 3;
    disc->count--;
    for (int i = 0; i < disc->count; i++)
        if (disc->links[i] == other) {
            disc->links[i] = disc->links[disc->count];
            disc->spans[i] = disc->spans[disc->count];
        }
}

/* From a free end inward, for as long as it is in a corner and not yet in a stroke. */
static void wear_away(GArray *discs, int index) {
    while (disc_at(discs, index)->count == 1) {
        Disc *end = disc_at(discs, index);
        Disc *next = disc_at(discs, end->links[0]);
        if (end->radius > THINNEST && end->spans[0] > LEAST_SPAN * 2 * fmax(end->radius, next->radius))
            return;
        remove_link(next, index);
        end->count = 0;
        end->is_worn_away = true;
        index = end->links[0];
    }
}

static int link_beyond(const Disc *disc, int from) {
    return disc->links[disc->links[0] == from ? 1 : 0];
}

/* The direction from a disc's centre to where the axis leaves the disc by one of its links. */
static Point heading_from(const GArray *discs, int start, int link) {
    const Disc *disc = disc_at(discs, start);
    int before = start;
    int at = disc->links[link];
    while (at != start && disc_at(discs, at)->count == 2 &&
           point_distance(disc_at(discs, at)->center, disc->center) < disc->radius) {
        int next = link_beyond(disc_at(discs, at), before);
        before = at;
        at = next;
    }
    return point_toward(disc->center, disc_at(discs, at)->center);
}

static bool is_joint(const GArray *discs, int index) {
    const Disc *disc = disc_at(discs, index);
    if (disc->count != 2 || !disc->has_lost_a_spur)
        return disc->count == 3;
    return fabs(angle_between(heading_from(discs, index, 0), heading_from(discs, index, 1))) <
           PI - SHARP_TURN;
}

static bool ends_a_branch(const Disc *disc) {
    return disc->count != 2 || disc->joint != NO_JOINT;
}

static void extend_branch(Branch *branch, Disc *disc) {
    g_array_append_val(branch->line, disc->center);
    branch->radius = fmax(branch->radius, disc->radius);
    branch->joints[1] = disc->joint;
}

/* Adds the branch that leaves a disc by each link, unless it has been walked from its other end. */
static void add_branches(MedialAxis *axis, GArray *discs, int start) {
    Disc *first = disc_at(discs, start);
    first->is_walked = true;
    for (int link = 0; link < MAX(first->count, 1); link++) {
        int at = first->count ? first->links[link] : start;
        if (at != start && disc_at(discs, at)->is_walked)
            continue;
        Branch branch = {g_array_new(FALSE, FALSE, sizeof(Point)), {first->joint}};
        extend_branch(&branch, first);
        for (int before = start; at != start && !ends_a_branch(disc_at(discs, at));) {
            Disc *disc = disc_at(discs, at);
            extend_branch(&branch, disc);
            disc->is_walked = true;
            int next = link_beyond(disc, before);
            before = at;
            at = next;
        }
        extend_branch(&branch, disc_at(discs, at));
        g_array_append_val(axis->branches, branch);
    }
}

MedialAxis medial_axis_of(Region ink) {
    MedialAxis axis = {g_array_new(FALSE, FALSE, sizeof(Joint)), g_array_new(FALSE, FALSE, sizeof(Branch))};
    g_autoptr(GArray) discs = discs_in(ink);
    int count = (int)discs->len;
    for (int i = 0; i < count; i++)
        wear_away(discs, i);
    for (int i = 0; i < count; i++) {
        Disc *disc = disc_at(discs, i);
        disc->is_worn_away |= disc->count == 0 && disc->radius < 2 * THINNEST;
        if (!is_joint(discs, i))
            continue;
        disc->joint = (int)axis.joints->len;
        g_array_append_val(axis.joints, ((Joint){disc->center, disc->radius}));
    }
    for (int i = 0; i < count; i++)
        if (!disc_at(discs, i)->is_worn_away && ends_a_branch(disc_at(discs, i)))
            add_branches(&axis, discs, i);
    for (int i = 0; i < count; i++) /* what is left is rings */
        if (!disc_at(discs, i)->is_worn_away && !disc_at(discs, i)->is_walked)
            add_branches(&axis, discs, i);
    return axis;
}

void medial_axis_clear(MedialAxis *axis) {
    for (guint i = 0; i < axis->branches->len; i++)
        g_array_unref(g_array_index(axis->branches, Branch, i).line);
    g_array_unref(axis->branches);
    g_array_unref(axis->joints);
}
