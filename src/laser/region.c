#include "laser/region.h"

#include "base/cancel.h"
#include "laser/bands.h"
#include "laser/geos_cancel.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#define SPECK_AREA (0.01 * MM * MM)

enum { MITRE_LIMIT = 2 };

struct Geos {
    GEOSContextHandle_t context;
    GPtrArray *shapes;
    char *failure;
};

static void note_failure(const char *message, void *data) {
    Geos *geos = data;
    if (!geos->failure)
        geos->failure = g_strdup(message);
}

Geos *geos_new(void) {
    Geos *geos = g_new(Geos, 1);
    *geos = (Geos){GEOS_init_r(), g_ptr_array_new()};
    GEOSContext_setErrorMessageHandler_r(geos->context, note_failure, geos);
    return geos;
}

bool geos_check(const Geos *geos, Report *report) {
    if (geos->failure)
        report_failure(report, "cannot work out an outline: %s", geos->failure);
    return !geos->failure;
}

void geos_free(Geos *geos) {
    for (guint i = 0; i < geos->shapes->len; i++)
        GEOSGeom_destroy_r(geos->context, geos->shapes->pdata[i]);
    GEOS_finish_r(geos->context);
    g_ptr_array_unref(geos->shapes);
    g_free(geos->failure);
    g_free(geos);
}

/* Takes a shape to be freed with the Geos. NULL, which is how GEOS fails, becomes an empty one. */
static Region keep(Geos *geos, GEOSGeometry *shape) {
    if (!shape)
        shape = GEOSGeom_createEmptyPolygon_r(geos->context);
    g_ptr_array_add(geos->shapes, shape);
    return (Region){geos, shape};
}

typedef GEOSGeometry *(*UnaryOperation)(GEOSContextHandle_t, const GEOSGeometry *);
typedef GEOSGeometry *(*BinaryOperation)(GEOSContextHandle_t, const GEOSGeometry *, const GEOSGeometry *);

static Region apply(UnaryOperation operation, Region region) {
    if (cancelled())
        return region_empty(region.geos);
    geos_operation_begin();
    GEOSGeometry *result = operation(region.geos->context, region.shape);
    geos_operation_end();
    return keep(region.geos, result);
}

static Region combine(BinaryOperation operation, Region a, Region b) {
    if (cancelled())
        return region_empty(a.geos);
    geos_operation_begin();
    GEOSGeometry *result = operation(a.geos->context, a.shape, b.shape);
    geos_operation_end();
    return keep(a.geos, result);
}

Region region_empty(Geos *geos) {
    return keep(geos, NULL);
}

static GEOSCoordSequence *sequence_of(const Geos *geos, const Line *line) {
    return GEOSCoordSeq_copyFromBuffer_r(geos->context, (const double *)line->data, line->len, false, false);
}

static Region region_of_lines(Geos *geos, const Lines *lines) {
    g_autofree GEOSGeometry **parts = g_new(GEOSGeometry *, lines->len + 1);
    for (guint i = 0; i < lines->len; i++) {
        parts[i] = GEOSGeom_createLineString_r(geos->context, sequence_of(geos, lines->pdata[i]));
        if (!parts[i])
            return region_empty(geos);
    }
    return keep(geos, GEOSGeom_createCollection_r(geos->context, GEOS_MULTILINESTRING, parts, lines->len));
}

Region region_within(Geos *geos, const Lines *lines) {
    Region split_at_crossings = apply(GEOSUnaryUnion_r, region_of_lines(geos, lines));
    return apply(GEOSBuildArea_r, split_at_crossings);
}

Region region_of_path(Geos *geos, const Path *path, Transform transform) {
    g_autoptr(Lines) lines = lines_of_path(path, transform);
    return region_within(geos, lines);
}

static Region region_at(Geos *geos, Point point) {
    return keep(geos, GEOSGeom_createPointFromXY_r(geos->context, point.x, point.y));
}

Region region_disc(Geos *geos, Point center, double radius) {
    return region_grow(region_at(geos, center), radius, CORNERS_ROUND);
}

Region region_box(Geos *geos, Box box, double corner_radius) {
    g_auto(Path) path = {0};
    path_box(&path, box, corner_radius);
    return region_of_path(geos, &path, IDENTITY);
}

Region region_grow(Region region, double distance, Corners corners) {
    if (distance == 0)
        return region;
    if (cancelled())
        return region_empty(region.geos);
    /* Enough for a round corner to stray by FLATNESS at most. */
    int sides_per_quarter = (int)CLAMP(ceil(PI / 4 * sqrt(fabs(distance) / (2 * FLATNESS))), 4, 400);
    int cap = corners == CORNERS_SHARP ? GEOSBUF_CAP_SQUARE : GEOSBUF_CAP_ROUND;
    int join = corners == CORNERS_SHARP ? GEOSBUF_JOIN_MITRE : GEOSBUF_JOIN_ROUND;
    geos_operation_begin();
    GEOSGeometry *grown = GEOSBufferWithStyle_r(region.geos->context, region.shape, distance,
                                                sides_per_quarter, cap, join, MITRE_LIMIT);
    geos_operation_end();
    return keep(region.geos, grown);
}

Region region_union(Region a, Region b) {
    return combine(GEOSUnion_r, a, b);
}

Region region_minus(Region a, Region b) {
    return combine(GEOSDifference_r, a, b);
}

Region region_hull(Region region) {
    return apply(GEOSConvexHull_r, region);
}

Region region_simplified(Region region, double tolerance) {
    if (cancelled())
        return region_empty(region.geos);
    geos_operation_begin();
    GEOSGeometry *simpler = GEOSTopologyPreserveSimplify_r(region.geos->context, region.shape, tolerance);
    geos_operation_end();
    return keep(region.geos, simpler);
}

static int part_count(Region region) {
    return GEOSGetNumGeometries_r(region.geos->context, region.shape);
}

static Region part_of(Region region, int index) {
    return (Region){region.geos, GEOSGetGeometryN_r(region.geos->context, region.shape, index)};
}

static double area_of(Region region) {
    double area = 0;
    GEOSArea_r(region.geos->context, region.shape, &area);
    return area;
}

static int round_to_grid(double *x, double *y, G_GNUC_UNUSED void *data) {
    enum { STEPS_PER_POINT = 1 << 20 };
    *x = rint(*x * STEPS_PER_POINT) / STEPS_PER_POINT;
    *y = rint(*y * STEPS_PER_POINT) / STEPS_PER_POINT;
    return true;
}

/* Adds copies of its polygons, without the two things that make a union very slow: corners that differ only
 * in their last digits, and the bare lines that an earlier union may leave. */
static void collect_polygons(Region region, GPtrArray *polygons) {
    for (int i = 0; i < part_count(region); i++) {
        Region part = part_of(region, i);
        if (area_of(part) == 0)
            continue;
        GEOSGeometry *copy = GEOSGeom_transformXY_r(region.geos->context, part.shape, round_to_grid, NULL);
        if (copy)
            g_ptr_array_add(polygons, copy);
    }
}

/* Takes the polygons, which must not overlap. */
static Region region_of_polygons(Geos *geos, const GPtrArray *polygons) {
    GEOSGeometry **parts = (GEOSGeometry **)polygons->pdata;
    return keep(geos, GEOSGeom_createCollection_r(geos->context, GEOS_MULTIPOLYGON, parts, polygons->len));
}

static Region grow_every_other_band(Geos *geos, const GPtrArray *bands, guint first, double distance,
                                    Corners corners) {
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    for (guint i = first; i < bands->len; i += 2)
        collect_polygons(region_grow(region_of_lines(geos, bands->pdata[i]), distance, corners), polygons);
    return region_of_polygons(geos, polygons);
}

/* GEOS has few checkpoints while it grows lines, but many in a union. So a large set is grown a band at a
 * time. Bands that are not neighbours cannot meet, so one union joins them all. */
Region region_around(Geos *geos, const Lines *lines, double distance, Corners corners) {
    g_autoptr(GPtrArray) bands = lines_in_bands(lines, 3 * MITRE_LIMIT * distance);
    if (!bands)
        return region_grow(region_of_lines(geos, lines), distance, corners);
    Region even = grow_every_other_band(geos, bands, 0, distance, corners);
    Region odd = grow_every_other_band(geos, bands, 1, distance, corners);
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    collect_polygons(region_union(even, odd), polygons);
    return region_of_polygons(geos, polygons);
}

static GEOSGeometry *faces_between(GEOSContextHandle_t context, const GEOSGeometry *lines) {
    return GEOSPolygonize_r(context, &lines, 1);
}

Region region_wound(Geos *geos, const Line *ring) {
    Lines one_ring = {.pdata = (void **)&ring, .len = 1};
    Region faces = apply(faces_between, apply(GEOSUnaryUnion_r, region_of_lines(geos, &one_ring)));
    Region inside = region_empty(geos);
    for (int i = 0; i < part_count(faces); i++) {
        Point within = box_center(region_bounds(apply(GEOSPointOnSurface_r, part_of(faces, i))));
        if (ring_winding(ring, within) != 0)
            inside = region_union(inside, part_of(faces, i));
    }
    return inside;
}

Region region_largest_piece(Region region) {
    Region largest = region_empty(region.geos);
    double largest_area = 0;
    for (int i = 0; i < part_count(region); i++) {
        double area = area_of(part_of(region, i));
        if (area > largest_area) {
            largest = part_of(region, i);
            largest_area = area;
        }
    }
    return largest;
}

/* Takes the ring, which is NULL if GEOS failed to make it. */
static Region region_in_ring(Geos *geos, GEOSGeometry *ring) {
    return keep(geos, ring ? GEOSGeom_createPolygon_r(geos->context, ring, NULL, 0) : NULL);
}

Region region_without_holes(Region region) {
    GEOSContextHandle_t context = region.geos->context;
    const GEOSGeometry *outer_ring = GEOSGetExteriorRing_r(context, region_largest_piece(region).shape);
    return region_in_ring(region.geos, GEOSGeom_clone_r(context, outer_ring));
}

int region_pieces(Region region) {
    int pieces = 0;
    for (int i = 0; i < part_count(region); i++)
        if (area_of(part_of(region, i)) > SPECK_AREA)
            pieces++;
    return pieces;
}

static void add_ring(GEOSContextHandle_t context, const GEOSGeometry *ring, bool is_hole, Lines *lines) {
    Line *line = lines_begin(lines);
    g_array_set_size(line, (guint)GEOSGetNumCoordinates_r(context, ring));
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(context, ring);
    GEOSCoordSeq_copyToBuffer_r(context, points, (double *)line->data, false, false);
    double area = ring_area(line);
    if (fabs(area) <= SPECK_AREA)
        g_ptr_array_remove_index(lines, lines->len - 1);
    else if ((area > 0) != is_hole)
        line_reverse(line);
}

Lines *region_edges(Region region) {
    GEOSContextHandle_t context = region.geos->context;
    Lines *lines = lines_new();
    for (int i = 0; i < part_count(region); i++) {
        Region part = part_of(region, i);
        if (area_of(part) <= SPECK_AREA)
            continue;
        add_ring(context, GEOSGetExteriorRing_r(context, part.shape), false, lines);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context, part.shape); hole++)
            add_ring(context, GEOSGetInteriorRingN_r(context, part.shape, hole), true, lines);
    }
    return lines;
}

static GEOSGeometry *triangulate_corners(GEOSContextHandle_t context, const GEOSGeometry *shape) {
    return GEOSDelaunayTriangulation_r(context, shape, 0, false);
}

Lines *delaunay_triangles(Geos *geos, const Line *points) {
    Lines *triangles = lines_new();
    if (points->len < 3)
        return triangles;
    Region through_all = keep(geos, GEOSGeom_createLineString_r(geos->context, sequence_of(geos, points)));
    Region mesh = apply(triangulate_corners, through_all);
    for (int i = 0; i < part_count(mesh); i++)
        if (area_of(part_of(mesh, i)) > 0)
            add_ring(geos->context, GEOSGetExteriorRing_r(geos->context, part_of(mesh, i).shape), false,
                     triangles);
    return triangles;
}

Lines *region_triangles(Region region) {
    return region_edges(apply(GEOSConstrainedDelaunayTriangulation_r, region));
}

Box region_bounds(Region region) {
    GEOSContextHandle_t context = region.geos->context;
    Box box = {0};
    GEOSGeom_getXMin_r(context, region.shape, &box.left);
    GEOSGeom_getYMin_r(context, region.shape, &box.top);
    GEOSGeom_getXMax_r(context, region.shape, &box.right);
    GEOSGeom_getYMax_r(context, region.shape, &box.bottom);
    return box;
}

Point region_centroid(Region region) {
    return box_center(region_bounds(apply(GEOSGetCentroid_r, region)));
}

Point region_nearest(Region region, Point point) {
    if (cancelled())
        return point;
    GEOSContextHandle_t context = region.geos->context;
    Region target = region_at(region.geos, point);
    geos_operation_begin();
    GEOSCoordSequence *pair = GEOSNearestPoints_r(context, region.shape, target.shape);
    geos_operation_end();
    if (pair)
        GEOSCoordSeq_getXY_r(context, pair, 0, &point.x, &point.y);
    GEOSCoordSeq_destroy_r(context, pair);
    return point;
}

bool region_meets_all(Region region, const Lines *rings) {
    GEOSContextHandle_t context = region.geos->context;
    const GEOSPreparedGeometry *prepared = GEOSPrepare_r(context, region.shape);
    bool meets = prepared != NULL;
    for (guint i = 0; meets && i < rings->len; i++) {
        GEOSGeometry *ring = GEOSGeom_createLinearRing_r(context, sequence_of(region.geos, rings->pdata[i]));
        Region inside = region_in_ring(region.geos, ring);
        geos_operation_begin();
        meets = !cancelled() && GEOSPreparedIntersects_r(context, prepared, inside.shape) == 1;
        geos_operation_end();
    }
    GEOSPreparedGeom_destroy_r(context, prepared);
    return meets;
}
