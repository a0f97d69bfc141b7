#include "grid/rim.h"

#include "base/long_loops.h"
#include "grid/border.h"
#include "grid/outline.h"

enum { POINT_SPACING = UNIT / 24 };
#define NO_LOOP G_MAXUINT

/* Where the line through a border side meets the shape's edge. */
typedef struct {
    ContourPlace place;
    int64_t distance; /* from the start of that edge of the contour */
    uint32_t wall;
} Hit;

static Hit hit_of(const Overlay *overlay, uint32_t wall) {
    const Grid *lattice = overlay->lattice;
    uint32_t beyond = overlay->uncut[wall_cell(wall)].next[wall_side(wall)];
    Spot from = grid_spot(lattice, wall_cell(wall));
    Spot to = beyond == NO_CELL ? spot_between(from, grid_side_middle(lattice, wall), 2, 1)
                                : grid_spot(lattice, beyond);
    /* The edge can be farther off at the lattice's end, or where a part was dropped. */
    ContourPlace place;
    while (!overlay_crossing(overlay, from, to, &place))
        to = spot_between(from, to, 2, 1);
    Spot edge_start = contour_spot(overlay->contours->pdata[place.contour], place.edge);
    return (Hit){place, spot_distance(edge_start, place.spot), wall};
}

static int compare_hits(const void *one, const void *other) {
    const Hit *a = one;
    const Hit *b = other;
    if (a->place.contour != b->place.contour)
        return compare_numbers(a->place.contour, b->place.contour);
    if (a->place.edge != b->place.edge)
        return compare_numbers(a->place.edge, b->place.edge);
    if (a->distance != b->distance)
        return compare_numbers(a->distance, b->distance);
    return compare_numbers(a->wall, b->wall);
}

/* One for each border side, in order along each contour. */
static GArray *sorted_hits(const Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(Hit));
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count)) {
        if (!overlay->kept[cell])
            continue;
        FOR_EACH_SIDE (side, grid_border_sides(lattice, cell)) {
            Hit hit = hit_of(overlay, wall_of(cell, side));
            g_array_append_val(hits, hit);
        }
    }
    g_array_sort(hits, compare_hits);
    return hits;
}

typedef struct {
    const Overlay *overlay;
    const GArray *hits;
    GArray *points;
    bool at_bend; /* whether the next point to be added is a bend */
} LoopBuilder;

/* Adds points from `from` up to, but not including, `to`. */
static void add_straight(LoopBuilder *builder, Spot from, Spot to) {
    int64_t steps = spot_distance(from, to) / POINT_SPACING + 2;
    for (int64_t step = 0; step < steps; step++) {
        RimPoint point = {spot_between(from, to, step, steps), builder->at_bend};
        g_array_append_val(builder->points, point);
        builder->at_bend = false;
    }
}

/* Whether the second hit is the next after the first along their contour, which is closed. */
static bool are_consecutive(const GArray *hits, guint first, guint second) {
    const Hit *all = (const Hit *)hits->data;
    guint contour = all[first].place.contour;
    if (all[second].place.contour != contour)
        return false;
    bool first_ends_contour = first + 1 == hits->len || all[first + 1].place.contour != contour;
    bool second_begins_contour = second == 0 || all[second - 1].place.contour != contour;
    return first_ends_contour ? second_begins_contour : second == first + 1;
}

/* Adds the points from one hit to another. */
static void add_stretch(LoopBuilder *builder, guint first, guint second) {
    ContourPlace from = g_array_index(builder->hits, Hit, first).place;
    ContourPlace to = g_array_index(builder->hits, Hit, second).place;
    if (!are_consecutive(builder->hits, first, second)) {
        /* The shape has a link here that is too thin for a cell, so the rim cuts across it. */
        builder->at_bend = true;
        add_straight(builder, from.spot, to.spot);
        builder->at_bend = true;
        return;
    }
    const GArray *contour = builder->overlay->contours->pdata[from.contour];
    bool wraps = second <= first;
    guint last_edge = wraps ? to.edge + contour->len : to.edge;
    Spot at = from.spot;
    for (guint edge = from.edge + 1; edge <= last_edge; edge++) {
        add_straight(builder, at, contour_spot(contour, edge));
        at = contour_spot(contour, edge);
        builder->at_bend = true;
    }
    add_straight(builder, at, to.spot);
}

/* Walks once round the border from the wall of one hit, and anchors each wall on the way. */
static void add_loop(Rim *rim, const GArray *hits, guint first_hit) {
    LoopBuilder builder = {rim->overlay, hits, g_array_new(FALSE, FALSE, sizeof(RimPoint)), .at_bend = true};
    uint32_t wall = g_array_index(hits, Hit, first_hit).wall;
    while (rim->anchors[wall].loop == NO_LOOP) {
        guint hit = rim->anchors[wall].point;
        rim->anchors[wall] = (Anchor){rim->loops->len, builder.points->len};
        wall = border_after(rim->overlay->lattice, wall);
        guint next_hit = rim->anchors[wall].loop == NO_LOOP ? rim->anchors[wall].point : first_hit;
        add_stretch(&builder, hit, next_hit);
    }
    g_ptr_array_add(rim->loops, builder.points);
}

Rim rim_new(Overlay *overlay) {
    Rim rim = {
        .overlay = overlay,
        .loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .anchors = g_new(Anchor, (size_t)overlay->lattice->cell_count * MOST_SIDES),
    };
    g_autoptr(GArray) hits = sorted_hits(overlay);
    /* Until a wall is in a loop, its anchor holds the index of its hit. */
    for (guint i = 0; i < hits->len; i++)
        rim.anchors[g_array_index(hits, Hit, i).wall] = (Anchor){NO_LOOP, i};
    for (EACH_UNTIL_CANCELLED(i, 0, hits->len))
        if (rim.anchors[g_array_index(hits, Hit, i).wall].loop == NO_LOOP)
            add_loop(&rim, hits, i);
    return rim;
}

void rim_clear(Rim *rim) {
    g_ptr_array_unref(rim->loops);
    g_free(rim->anchors);
}

guint loop_nearest(const GArray *loop, guint first, guint last, Spot target) {
    guint nearest = first + 1;
    int64_t least = INT64_MAX;
    for (guint i = first + 1; i < last; i++) {
        int64_t distance = spot_distance_squared(loop_point(loop, i).spot, target);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

guint rim_anchor_after(const Rim *rim, uint32_t first, uint32_t second) {
    guint point = rim->anchors[second].point;
    return point > rim->anchors[first].point ? point : point + rim_loop(rim, first)->len;
}

/* The tip of the sharpest notch between two points, or 0 if there is none. */
static guint notch_between(const GArray *loop, guint first, guint last) {
    enum { SPAN = 5 };      /* the angle is measured to the points this far before and after */
    int64_t sharpest = -20; /* the angle's cosine, in hundredths; a wider one is no notch */
    guint tip = 0;
    for (guint i = first + 1; i < last; i++) {
        if (!loop_point(loop, i).is_bend)
            continue;
        Spot at = loop_point(loop, i).spot;
        guint before = i + SPAN * loop->len - SPAN; /* whole turns keep it from going below 0 */
        Spot back = spot_minus(loop_point(loop, before).spot, at);
        Spot ahead = spot_minus(loop_point(loop, i + SPAN).spot, at);
        int64_t cosine = 100 * spot_dot(back, ahead) / MAX(1, spot_length(back) * spot_length(ahead));
        bool is_concave = spot_cross(back, ahead) > 0;
        if (is_concave && cosine > sharpest) {
            sharpest = cosine;
            tip = i;
        }
    }
    return tip;
}

/* The corner goes at a notch if there is one, so that no wall crosses the notch. Otherwise it goes near a
 * mean of the lattice's own corner, counted twice, and the far ends of the inner walls that meet there. That
 * sets those walls more nearly square to the edge. */
guint rim_corner(const Rim *rim, uint32_t wall) {
    const Grid *lattice = rim->overlay->lattice;
    int64_t weight = 2;
    Spot sum = spot_scale(grid_corner_spot(lattice, wall_cell(wall), wall_side(wall)), weight, 1);
    uint32_t before = wall_before(lattice, wall);
    while (!is_border(lattice, before)) {
        sum = spot_add(sum, grid_corner_spot(lattice, wall_cell(before), wall_side(before)));
        weight++;
        before = wall_before(lattice, grid_opposite(lattice, before));
    }
    const GArray *loop = rim_loop(rim, wall);
    guint first = rim->anchors[before].point;
    guint last = rim_anchor_after(rim, before, wall);
    guint corner = notch_between(loop, first, last);
    if (!corner)
        corner = loop_nearest(loop, first, last, spot_scale(sum, 1, weight));
    return corner % loop->len;
}
