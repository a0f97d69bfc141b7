#include "grid/rim.h"

#include "grid/outline.h"

enum { POINT_SPACING = UNIT / 24 };

static uint32_t turned(const Grid *lattice, uint32_t wall, bool backward) {
    unsigned count = grid_side_count(lattice, wall_cell(wall));
    return wall_of(wall_cell(wall), (wall_side(wall) + (backward ? count - 1 : 1)) % count);
}

static bool is_border(const Grid *lattice, uint32_t wall) {
    return grid_next(lattice, wall_cell(wall), wall_side(wall)) == NO_CELL;
}

/* From a side that is not on the border, this comes back to it unless its corner is on the border. */
uint32_t rim_step(const Grid *lattice, uint32_t wall, bool backward) {
    uint32_t at = turned(lattice, wall, backward);
    while (!is_border(lattice, at) && (at = grid_opposite(lattice, at)) != wall)
        at = turned(lattice, at, backward);
    return at;
}

typedef struct {
    Crossing at;
    int64_t along; /* its edge */
    uint32_t wall;
} Landing;

static Landing landing_of(const Overlay *overlay, uint32_t wall) {
    const Grid *lattice = overlay->lattice;
    uint32_t beyond = overlay->uncut[wall_cell(wall)].next[wall_side(wall)];
    Spot from = grid_spot(lattice, wall_cell(wall));
    Spot to = beyond == NO_CELL ? spot_between(from, grid_side_middle(lattice, wall), 2, 1)
                                : grid_spot(lattice, beyond);
    Landing landing = {.wall = wall};
    while (!overlay_crossing(overlay, from, to,
                             &landing.at)) /* past the lattice's end, or a part that was dropped */
        to = spot_between(from, to, 2, 1);
    landing.along = spot_distance(contour_spot(overlay->contours->pdata[landing.at.contour], landing.at.edge),
                                  landing.at.spot);
    return landing;
}

static int compare_landings(const void *one, const void *other) {
    const Landing *a = one, *b = other;
    const int64_t leads[] = {(int64_t)a->at.contour - b->at.contour, (int64_t)a->at.edge - b->at.edge,
                             a->along - b->along, (int64_t)a->wall - b->wall};
    int i = 0;
    while (i < 3 && leads[i] == 0)
        i++;
    return (leads[i] > 0) - (leads[i] < 0);
}

static void add_stretch(GArray *loop, Spot from, Spot to, bool turns) {
    int64_t steps = spot_distance(from, to) / POINT_SPACING + 2;
    for (int64_t step = 0; step < steps; step++)
        g_array_append_val(loop, ((RimPoint){spot_between(from, to, step, steps), turns && step == 0}));
}

/* Whether no other anchor comes between two along the edge. If one does, the shape has a link there that is
 * too thin for a cell, and the rim cuts across it. */
static bool follows(const GArray *sorted, guint first, guint second) {
    const Landing *all = (const Landing *)sorted->data;
    guint contour = all[first].at.contour;
    if (all[second].at.contour != contour)
        return false;
    bool first_is_last = first + 1 == sorted->len || all[first + 1].at.contour != contour;
    return first_is_last ? second == 0 || all[second - 1].at.contour != contour : second == first + 1;
}

static void add_arc(const Overlay *overlay, GArray *loop, const GArray *sorted, guint first, guint second,
                    bool *turns) {
    Crossing from = g_array_index(sorted, Landing, first).at, to = g_array_index(sorted, Landing, second).at;
    const GArray *contour = overlay->contours->pdata[from.contour];
    bool along_edge = follows(sorted, first, second);
    *turns |= !along_edge;
    for (guint edge = from.edge + 1; along_edge && edge <= to.edge + (second <= first ? contour->len : 0);
         edge++) {
        add_stretch(loop, from.spot, contour_spot(contour, edge), *turns);
        from.spot = contour_spot(contour, edge);
        *turns = true;
    }
    add_stretch(loop, from.spot, to.spot, *turns);
    *turns = !along_edge;
}

Rim rim_new(Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    Rim rim = {overlay, g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
               g_new(Anchor, (size_t)lattice->cell_count * MOST_SIDES)};
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Landing));
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        FOR_EACH_SIDE (side, overlay->kept[cell] ? grid_border_sides(lattice, cell) : 0)
            g_array_append_vals(sorted, (Landing[]){landing_of(overlay, wall_of(cell, side))}, 1);
    g_array_sort(sorted, compare_landings);
    for (guint i = 0; i < sorted->len;
         i++) /* until its loop is walked, a side's anchor is its place in the order */
        rim.anchors[g_array_index(sorted, Landing, i).wall] = (Anchor){G_MAXUINT, i};
    for (guint first = 0; first < sorted->len; first++) {
        uint32_t wall = g_array_index(sorted, Landing, first).wall;
        if (rim.anchors[wall].loop != G_MAXUINT)
            continue;
        GArray *loop = g_array_new(FALSE, FALSE, sizeof(RimPoint));
        for (bool turns = true; rim.anchors[wall].loop == G_MAXUINT; wall = rim_step(lattice, wall, false)) {
            guint place = rim.anchors[wall].point;
            rim.anchors[wall] = (Anchor){rim.loops->len, loop->len};
            Anchor next = rim.anchors[rim_step(lattice, wall, false)];
            add_arc(overlay, loop, sorted, place, next.loop == G_MAXUINT ? next.point : first, &turns);
        }
        g_ptr_array_add(rim.loops, loop);
    }
    return rim;
}

void rim_clear(Rim *rim) {
    g_ptr_array_unref(rim->loops);
    g_free(rim->anchors);
}

/* The point nearest the target among those after `first` and before `last`, which may be past the loop's end.
 */
static guint nearest_between(const GArray *loop, guint first, guint last, Spot target) {
    guint nearest = first + 1;
    for (guint i = nearest + 1; i < last; i++)
        if (spot_distance_squared(loop_point(loop, i).spot, target) <
            spot_distance_squared(loop_point(loop, nearest).spot, target))
            nearest = i;
    return nearest;
}

/* The second's anchor, counted on from the first's. */
static guint anchor_after(const Rim *rim, uint32_t first, uint32_t second) {
    guint point = rim->anchors[second].point;
    return point > rim->anchors[first].point ? point : point + rim_loop(rim, first)->len;
}

/* The tip of a sharp notch between two points, or 0 if there is none. */
static guint notch_between(const GArray *loop, guint first, guint last) {
    enum { SPAN = 5 };
    guint tip = 0;
    int64_t sharpest = -20; /* the cosine of the angle within it, in hundredths */
    for (guint i = first + 1; i < last; i++) {
        if (!loop_point(loop, i).turns)
            continue;
        Spot at = loop_point(loop, i).spot, before = loop_point(loop, i + SPAN * (loop->len - 1)).spot,
             after = loop_point(loop, i + SPAN).spot;
        Spot back = spot_minus(before, at), on = spot_minus(after, at);
        int64_t cosine =
            100 * spot_dot(back, on) / MAX(1, spot_distance(before, at) * spot_distance(after, at));
        if (spot_cross(back, on) > 0 && cosine > sharpest) {
            sharpest = cosine;
            tip = i;
        }
    }
    return tip;
}

/* At a notch if there is one, so that no wall crosses it. Otherwise it is drawn toward the far ends of the
 * walls that meet there, which sets them more nearly square to the edge. */
guint rim_corner(const Rim *rim, uint32_t wall) {
    const Grid *lattice = rim->overlay->lattice;
    Spot corner = grid_corner_spot(lattice, wall_cell(wall), wall_side(wall)), sum = spot_scale(corner, 2, 1);
    int64_t weight = 2;
    uint32_t before = turned(lattice, wall, true);
    for (; !is_border(lattice, before);
         before = turned(lattice, grid_opposite(lattice, before), true), weight++)
        sum = spot_add(sum, grid_corner_spot(lattice, wall_cell(before), wall_side(before)));
    const GArray *loop = rim_loop(rim, wall);
    guint first = rim->anchors[before].point, last = anchor_after(rim, before, wall),
          tip = notch_between(loop, first, last);
    return (tip ? tip : nearest_between(loop, first, last, spot_scale(sum, 1, weight))) % loop->len;
}

/* A cell's one stretch of border. */
typedef struct {
    uint32_t first, last;
    unsigned linked_sides;
} Shore;

/* False if the cell meets the border anywhere else too, since it then holds the others together. */
static bool find_shore(const Grid *lattice, uint32_t cell, Shore *shore) {
    int stretches = 0;
    shore->linked_sides = 0;
    for (unsigned side = 0; side < grid_side_count(lattice, cell); side++) {
        uint32_t wall = wall_of(cell, side), next = turned(lattice, wall, false);
        shore->linked_sides += !is_border(lattice, wall);
        if (is_border(lattice, wall) && !is_border(lattice, next))
            shore->last = wall;
        if (is_border(lattice, wall))
            continue;
        if (is_border(lattice, next))
            shore->first = next;
        stretches += rim_step(lattice, wall, false) != wall;
    }
    return stretches == 1 && grid_border_sides(lattice, cell);
}

/* In percent of a whole cell's, given the points of the loop at which its shore begins and ends. */
static int64_t area_left(const Rim *rim, uint32_t cell, Shore shore, guint first, guint last) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, shore.first);
    Spot origin = loop_point(loop, first).spot, from = {0, 0};
    int64_t area = 0, whole = 0;
    for (guint i = first + 1; i < last + shore.linked_sides; i++) {
        Spot to =
            spot_minus(i <= last ? loop_point(loop, i).spot
                                 : grid_corner_spot(lattice, cell, wall_side(shore.last) + 1 + i - last),
                       origin);
        area += spot_cross(from, to);
        from = to;
    }
    for (unsigned i = 0; i < grid_side_count(lattice, cell); i++)
        whole += spot_cross(spot_minus(grid_corner_spot(lattice, cell, i), origin),
                            spot_minus(grid_corner_spot(lattice, cell, i + 1), origin));
    return 100 * area / whole;
}

static bool is_sliver(const Rim *rim, uint32_t cell, Shore shore) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, shore.first);
    guint first = rim_corner(rim, shore.first), last = rim_corner(rim, rim_step(lattice, shore.last, false));
    last += last <= first ? loop->len : 0;
    Spot center = grid_spot(lattice, cell), from = loop_point(loop, first).spot,
         chord = spot_minus(loop_point(loop, last).spot, from);
    int64_t reach = spot_distance(center, grid_side_middle(lattice, shore.first));
    int64_t depth = spot_distance(center, loop_point(loop, nearest_between(loop, first, last, center)).spot),
            bulge = 0;
    for (guint i = first; i < last; i++)
        bulge = MAX(bulge, spot_cross(spot_minus(loop_point(loop, i).spot, from), chord));
    return depth < reach * 2 / 5 || area_left(rim, cell, shore, first, last) < 42 ||
           (shore.linked_sides == 1 && bulge < spot_distance(chord, (Spot){0, 0}) * UNIT / 2);
}

static bool absorb(Rim *rim, uint32_t cell, Shore shore) {
    const Grid *lattice = rim->overlay->lattice;
    const GArray *loop = rim_loop(rim, shore.first);
    uint32_t before = rim_step(lattice, shore.first, true), after = rim_step(lattice, shore.last, false),
             wall = shore.first;
    guint point = rim->anchors[before].point, end = anchor_after(rim, before, after);
    if (wall_cell(before) == cell || end - point < 2 * shore.linked_sides + 3)
        return false;
    for (unsigned left = shore.linked_sides; left > 0;
         left--) { /* each leaves room for a corner on either side */
        wall = turned(lattice, wall, true);
        point = nearest_between(loop, point + 1, end - 2 * left + 1, grid_side_middle(lattice, wall));
        rim->anchors[grid_opposite(lattice, wall)] = (Anchor){rim->anchors[before].loop, point % loop->len};
    }
    overlay_remove(rim->overlay, cell);
    return true;
}

void rim_absorb_slivers(Rim *rim) {
    const Grid *lattice = rim->overlay->lattice;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t cell = 0; cell < lattice->cell_count; cell++) {
            Shore shore = {0};
            if (rim->overlay->kept[cell] && grid_border_sides(lattice, cell) &&
                find_shore(lattice, cell, &shore) && is_sliver(rim, cell, shore))
                changed |= absorb(rim, cell, shore);
        }
    }
}
