#include "grid/strokes_grid.h"

#include "base/cancel.h"
#include "grid/gates.h"
#include "grid/letter_links.h"
#include "grid/mesh.h"
#include "grid/slices.h"

enum { MOST_PARTS = 60, LEAST_BULGE = UNIT / 10, LEAST_DOOR = UNIT / 3 };

/* A point round one slice, in the grid's units. */
typedef struct {
    Spot spot;
    bool begins_cut, is_corner;
} EdgePoint;

typedef struct {
    Mesh mesh;
    GArray *curves;  /* of Curve, by corner */
    GArray *outline; /* of Point */
} Builder;

static EdgePoint *edge_at(const GArray *edge, guint index) {
    return &g_array_index(edge, EdgePoint, index % edge->len);
}

/* It begins at a corner, if it has any. */
static GArray *edge_of_slice(const GArray *points, uint32_t first, int64_t thickness, bool *is_taken) {
    GArray *edge = g_array_new(FALSE, FALSE, sizeof(EdgePoint));
    for (uint32_t at = first; !is_taken[at]; at = g_array_index(points, SlicePoint, at).next) {
        SlicePoint point = g_array_index(points, SlicePoint, at);
        bool ends_cut = g_array_index(points, SlicePoint, point.previous).begins_cut;
        EdgePoint scaled = {spot_scale(point.spot, UNIT, thickness), point.begins_cut,
                            point.begins_cut || ends_cut};
        g_array_append_val(edge, scaled);
        is_taken[at] = true;
    }
    return edge;
}

static guint next_corner(const GArray *edge, guint after) {
    guint index = after + 1;
    while (!edge_at(edge, index)->is_corner)
        index++;
    return index;
}

/* Makes a corner of the point that lies farthest from its side, so that a stroke's end is a side of its own,
 * and can be a gate. False if all the sides are nearly straight. */
static bool add_corner(GArray *edge) {
    EdgePoint *farthest = NULL;
    int64_t most = LEAST_BULGE;
    for (guint first = 0; first < edge->len; first = next_corner(edge, first)) {
        guint last = next_corner(edge, first);
        Spot from = edge_at(edge, first)->spot;
        Spot along = spot_minus(edge_at(edge, last)->spot, from);
        for (guint i = first + 1; i < last; i++) {
            Spot offset = spot_minus(edge_at(edge, i)->spot, from);
            int64_t bulge = llabs(spot_cross(along, offset)) / MAX(1, spot_length(along));
            if (bulge > most) {
                most = bulge;
                farthest = edge_at(edge, i);
            }
        }
    }
    if (farthest)
        farthest->is_corner = true;
    return farthest != NULL;
}

static unsigned count_corners(const GArray *edge) {
    unsigned count = 0;
    for (guint i = 0; i < edge->len; i++)
        count += edge_at(edge, i)->is_corner;
    return count;
}

static void add_curve(Builder *builder, uint32_t corner, const GArray *edge, guint first) {
    Curve curve = {builder->outline->len, next_corner(edge, first) - first - 1};
    for (guint i = 1; i <= curve.count; i++) {
        Point point = spot_point(edge_at(edge, first + i)->spot);
        g_array_append_val(builder->outline, point);
    }
    g_array_set_size(builder->curves, MAX(builder->curves->len, corner + 1));
    g_array_index(builder->curves, Curve, corner) = curve;
}

/* False if the slice has more sides than a cell may. */
static bool add_cell(Builder *builder, GArray *edge) {
    unsigned count = count_corners(edge);
    if (count > MOST_SIDES)
        return false;
    while (count < MOST_SIDES && add_corner(edge))
        count++;

    Spot corners[MOST_SIDES];
    guint firsts[MOST_SIDES];
    for (guint side = 0, first = 0; side < count; side++, first = next_corner(edge, first)) {
        corners[side] = edge_at(edge, first)->spot;
        firsts[side] = first;
    }
    Face *face = mesh_add(&builder->mesh, 0, 0, corners, count);
    face->column = (uint32_t)MAX(0, face->spot.x / UNIT);
    face->row = (uint32_t)MAX(0, face->spot.y / UNIT);
    for (unsigned side = 0; side < count; side++) {
        if (edge_at(edge, firsts[side])->begins_cut)
            continue;
        face->rim |= SIDE(side);
        add_curve(builder, face->corners[side], edge, firsts[side]);
    }
    return true;
}

static bool add_cells(Builder *builder, const GArray *points, int64_t thickness) {
    g_autofree bool *is_taken = g_new0(bool, points->len);
    for (uint32_t first = 0; first < points->len; first++) {
        if (is_taken[first] || !g_array_index(points, SlicePoint, first).begins_cut)
            continue;
        g_autoptr(GArray) edge = edge_of_slice(points, first, thickness, is_taken);
        if (!add_cell(builder, edge))
            return false;
    }
    bool has_uncut_part = memchr(is_taken, false, points->len) != NULL;
    return !has_uncut_part;
}

static Grid *build_grid(const Shape *text) {
    g_auto(Mask) mask = letters_linked(text);
    g_autoptr(GArray) points = slices_of(&mask, text->thickness);
    if (points->len == 0)
        return NULL;
    g_autoptr(GArray) curves = g_array_new(FALSE, TRUE, sizeof(Curve));
    g_autoptr(GArray) outline = g_array_new(FALSE, FALSE, sizeof(Point));
    Builder builder = {mesh_new(), curves, outline};
    bool is_whole = add_cells(&builder, points, text->thickness);
    if (builder.mesh.faces->len == 0) /* a mesh must have a cell before it can be finished, and so freed */
        mesh_add(&builder.mesh, 0, 0, (const Spot[]){{0, 0}, {UNIT, 0}, {0, UNIT}}, 3);
    g_autoptr(Grid) grid = mesh_finish(&builder.mesh, LEAST_DOOR);
    if (!grid || !is_whole)
        return NULL;

    for (guint i = 0; i < outline->len; i++)
        grid->bounds = box_include(grid->bounds, g_array_index(outline, Point, i));
    g_array_set_size(curves, grid->corner_count);
    grid->curves = g_array_steal(curves, NULL);
    grid->outline = g_array_steal(outline, NULL);
    grid->columns = (uint32_t)grid->bounds.right + 1;
    grid->rows = (uint32_t)grid->bounds.bottom + 1;
    grid->corridor = 1;
    gates_on_outline(grid);
    return grid->gate_count >= 2 ? g_steal_pointer(&grid) : NULL;
}

Grid *grid_of_strokes(const Shape *text, Report *report) {
    if (text->parts > MOST_PARTS) {
        report_blame(report, "shape-text",
                     "this text is in %d parts, which is over the limit of %d for a road", text->parts,
                     MOST_PARTS);
        return NULL;
    }
    Grid *grid = build_grid(text);
    if (!grid && !cancelled())
        diagnostic_hint(report_blame(report, "shape-text", "no road could be laid along these letters"),
                        "use a plainer font, or difficulty: easy");
    return grid;
}
