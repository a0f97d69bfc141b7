/* The shortest cuts are tried first, since those go straight across a stroke. */
#include "grid/slices.h"

#include "base/cancel.h"
#include "grid/contours.h"

enum {
    LONGEST_CUT = 3,     /* in thicknesses */
    LEAST_AREA = 130,    /* of a slice, in percent of the square of the thickness */
    LEAST_HOLE_AREA = 4, /* likewise; a smaller hole is a flaw where a link meets a letter */
};

typedef struct {
    uint32_t from, to; /* points */
    int64_t length;
} Cut;

/* The edge from one end of a cut round to the other. */
typedef struct {
    bool arrives; /* false if the ends are on different rings, as the outside and the hole of an O are */
    int64_t double_area;
    int cuts;
} Piece;

static SlicePoint *point_at(const GArray *points, uint32_t index) {
    return &g_array_index(points, SlicePoint, index);
}

static void add_ring(GArray *points, const GArray *contour) {
    uint32_t first = points->len;
    for (uint32_t i = 0; i < contour->len; i++) {
        SlicePoint point = {contour_spot(contour, i), first + (i + 1) % contour->len,
                            first + (i + contour->len - 1) % contour->len};
        g_array_append_val(points, point);
    }
}

/* Whether a line from the point toward a spot sets off into the point's own slice. */
static bool faces(const GArray *points, uint32_t index, Spot toward) {
    const SlicePoint *point = point_at(points, index);
    Spot arriving = spot_minus(point->spot, point_at(points, point->previous)->spot);
    Spot leaving = spot_minus(point_at(points, point->next)->spot, point->spot);
    Spot heading = spot_minus(toward, point->spot);
    bool is_right_of_arriving = spot_cross(arriving, heading) > 0;
    bool is_right_of_leaving = spot_cross(leaving, heading) > 0;
    if (spot_cross(arriving, leaving) > 0)
        return is_right_of_arriving && is_right_of_leaving;
    return is_right_of_arriving || is_right_of_leaving;
}

static bool sets_off_inside(const GArray *points, Cut cut) {
    return faces(points, cut.from, point_at(points, cut.to)->spot) &&
           faces(points, cut.to, point_at(points, cut.from)->spot);
}

static bool crosses_an_edge(const GArray *points, Cut cut) {
    Spot from = point_at(points, cut.from)->spot;
    Spot to = point_at(points, cut.to)->spot;
    for (uint32_t i = 0; i < points->len; i++) {
        Spot first = point_at(points, i)->spot;
        Spot last = point_at(points, point_at(points, i)->next)->spot;
        bool shares_an_end = spot_equal(first, from) || spot_equal(first, to) || spot_equal(last, from) ||
                             spot_equal(last, to);
        if (!shares_an_end && spot_meeting(from, to, first, last) >= 0)
            return true;
    }
    return false;
}

static Piece piece_between(const GArray *points, uint32_t from, uint32_t to) {
    Piece piece = {.double_area = spot_cross(point_at(points, to)->spot, point_at(points, from)->spot)};
    uint32_t at = from;
    do {
        const SlicePoint *point = point_at(points, at);
        piece.double_area += spot_cross(point->spot, point_at(points, point->next)->spot);
        piece.cuts += point->begins_cut;
        at = point->next;
    } while (at != to && at != from);
    piece.arrives = at == to;
    return piece;
}

static bool is_useful(const GArray *points, Cut cut, int64_t thickness) {
    Piece one = piece_between(points, cut.from, cut.to);
    if (!one.arrives)
        return true;
    Piece other = piece_between(points, cut.to, cut.from);
    int64_t least = 2 * thickness * thickness * LEAST_AREA / 100;
    bool eases_a_junction = one.cuts + other.cuts > MOST_CUTS && MIN(one.cuts, other.cuts) >= 2;
    /* A piece of a hole's edge has a negative area. */
    int64_t smaller = MIN(llabs(one.double_area), llabs(other.double_area));
    return smaller >= least || (eases_a_junction && smaller >= least / 4);
}

/* Each end gets a twin, for the other side of the cut. */
static void make_cut(GArray *points, Cut cut) {
    const uint32_t ends[] = {cut.from, cut.to};
    uint32_t first_twin = points->len;
    for (int i = 0; i < 2; i++) {
        SlicePoint twin = *point_at(points, ends[i]);
        twin.previous = ends[1 - i];
        g_array_append_val(points, twin);
        point_at(points, twin.next)->previous = first_twin + i;
    }
    for (int i = 0; i < 2; i++) {
        point_at(points, ends[i])->next = first_twin + 1 - i;
        point_at(points, ends[i])->begins_cut = true;
    }
}

static int compare_cuts(const void *a, const void *b) {
    return compare_numbers(((const Cut *)a)->length, ((const Cut *)b)->length);
}

static GArray *cuts_by_length(const GArray *points, int64_t longest) {
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    for (uint32_t from = 0; from < points->len && !cancelled(); from++)
        for (uint32_t to = 0; to < from; to++) {
            Cut cut = {from, to, spot_distance(point_at(points, from)->spot, point_at(points, to)->spot)};
            if (cut.length <= longest && sets_off_inside(points, cut))
                g_array_append_val(cuts, cut);
        }
    g_array_sort(cuts, compare_cuts); /* which is stable */
    return cuts;
}

GArray *slices_of(const Mask *mask, int64_t thickness) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SlicePoint));
    g_autoptr(GPtrArray) contours = contours_trace(mask);
    for (guint i = 0; i < contours->len; i++) {
        if (llabs(contour_double_area(contours->pdata[i])) <
            2 * thickness * thickness * LEAST_HOLE_AREA / 100)
            continue;
        g_autoptr(GArray) contour = contour_subdivided(contours->pdata[i], thickness / 4 + 1);
        add_ring(points, contour);
    }
    g_autoptr(GArray) cuts = cuts_by_length(points, LONGEST_CUT * thickness);
    for (guint i = 0; i < cuts->len && !cancelled(); i++) {
        Cut cut = g_array_index(cuts, Cut, i);
        bool shares_an_end = point_at(points, cut.from)->begins_cut || point_at(points, cut.to)->begins_cut;
        if (!shares_an_end && is_useful(points, cut, thickness) && !crosses_an_edge(points, cut))
            make_cut(points, cut);
    }
    return points;
}
