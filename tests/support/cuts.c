#include "support/cuts.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

static Point point_at(const GArray *stroke, guint index) {
    return g_array_index(stroke, Point, index);
}

static GArray *last_stroke(const Cuts *cuts) {
    return cuts->strokes->pdata[cuts->strokes->len - 1];
}

static Point pen(const Cuts *cuts) {
    return point_at(last_stroke(cuts), last_stroke(cuts)->len - 1);
}

static void add_point(Cuts *cuts, Point point) {
    cuts->length += last_stroke(cuts)->len ? point_distance(pen(cuts), point) : 0;
    cuts->bounds = box_include(cuts->bounds, point);
    g_array_append_val(last_stroke(cuts), point);
}

static void begin_stroke(Cuts *cuts, Point point) {
    g_ptr_array_add(cuts->strokes, g_array_new(FALSE, FALSE, sizeof(Point)));
    add_point(cuts, point);
    cuts->open++;
}

/* A positive turn is clockwise on the page. */
static void draw_to(Cuts *cuts, Point to, double turn) {
    Point from = pen(cuts), chord = point_minus(to, from);
    cuts->vertices++;
    if (turn != 0) {
        Point center =
            point_step(point_between(from, to, 0.5), (Point){-chord.y, chord.x}, 0.5 / tan(turn / 2));
        double start = atan2(from.y - center.y, from.x - center.x), radius = point_distance(center, from);
        for (int i = 1, steps = (int)(fabs(turn) * sqrt(radius) * 12) + 1; i < steps; i++)
            add_point(cuts, point_step(center, point_polar(start + turn * i / steps), radius));
        cuts->arcs++;
    }
    add_point(cuts, to);
}

static void close_stroke(Cuts *cuts, double turn) {
    if (point_distance(pen(cuts), point_at(last_stroke(cuts), 0)) > 0)
        draw_to(cuts, point_at(last_stroke(cuts), 0), turn);
    cuts->open--;
}

static double attribute(const char *svg, const char *before) {
    assert_has(svg, before);
    return g_ascii_strtod(strstr(svg, before) + strlen(before), NULL);
}

static void read_path_data(Cuts *cuts, char *at, double unit) {
    while (*at != '"') {
        char verb = *at++;
        double numbers[7] = {0};
        int count = verb == 'A' ? 7 : verb == 'M' || verb == 'L' ? 2 : 0;
        for (int i = 0; i < count; i++)
            numbers[i] = g_ascii_strtod(at, &at);
        Point to = {numbers[MAX(count, 2) - 2] * unit, numbers[MAX(count, 2) - 1] * unit};
        if (verb == 'M')
            begin_stroke(cuts, to);
        else if (verb == 'L')
            draw_to(cuts, to, 0);
        else if (verb == 'A')
            draw_to(cuts, to,
                    (numbers[4] ? 2 : -2) *
                        asin(fmin(1, point_distance(pen(cuts), to) / (2 * numbers[0] * unit))));
        else if (verb == 'Z')
            close_stroke(cuts, 0);
        else
            assert_int_equal(verb, '\n');
    }
}

static void read_svg(Cuts *cuts, const char *svg, const char *layer) {
    double unit = attribute(svg, " width=\"") / attribute(svg, "viewBox=\"0 0 ");
    const char *from = layer ? strstr(svg, text("id=\"%s\"", layer)) : svg;
    const char *end = layer && from ? strstr(from + 1, "id=\"") : NULL;
    while (from && (from = strstr(from + 1, " d=\"")) && (!end || from < end))
        read_path_data(cuts, (char *)from + 4, unit);
}

static void read_dxf(Cuts *cuts, const char *dxf, const char *layer) {
    g_auto(GStrv) lines = g_strsplit(strstr(dxf, "ENTITIES\n") + strlen("ENTITIES\n"), "\n", -1);
    bool wanted = false, begun = false, closed = false, in_header = false;
    double x = 0, turn = 0;
    for (char **group = lines; group[0] && group[1]; group += 2) {
        int code = (int)g_ascii_strtoll(group[0], NULL, 10);
        double number = g_ascii_strtod(group[1], NULL);
        if (code == 0) {
            if (begun && closed && strcmp(group[1], "VERTEX") != 0)
                close_stroke(cuts, turn);
            begun &= strcmp(group[1], "VERTEX") == 0;
            in_header = strcmp(group[1], "POLYLINE") == 0;
        }
        wanted = code == 8 ? !layer || g_ascii_strcasecmp(layer, group[1]) == 0 : wanted;
        closed = code == 70 ? (int)number & 1 : closed;
        x = code == 10 ? number : x;
        turn = code == 42 ? -4 * atan(number) : turn;
        if (code != 20 || !wanted || in_header)
            continue;
        if (begun)
            draw_to(cuts, (Point){x, -number}, turn);
        else
            begin_stroke(cuts, (Point){x, -number});
        begun = true;
        turn = 0;
    }
}

Cuts cuts_read(const char *path, const char *layer) {
    Cuts cuts = {g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), .bounds = EMPTY_BOX};
    (g_str_has_suffix(path, ".svg") ? read_svg : read_dxf)(&cuts, read_file(path), layer);
    return cuts;
}

void cuts_clear(Cuts *cuts) {
    g_ptr_array_unref(cuts->strokes);
}

double cuts_travel(const Cuts *cuts) {
    double travel = 0;
    for (guint i = 1; i < cuts->strokes->len; i++) {
        const GArray *before = cuts->strokes->pdata[i - 1];
        travel += point_distance(point_at(before, before->len - 1), point_at(cuts->strokes->pdata[i], 0));
    }
    return travel;
}

Box cuts_stroke_bounds(const Cuts *cuts, guint index) {
    const GArray *stroke = cuts->strokes->pdata[index];
    Box box = EMPTY_BOX;
    for (guint i = 0; i < stroke->len; i++)
        box = box_include(box, point_at(stroke, i));
    return box;
}

static GEOSContextHandle_t geos(void) {
    static GEOSContextHandle_t context;
    return context = context ? context : GEOS_init_r();
}

static void shape_free(GEOSGeometry *shape) {
    GEOSGeom_destroy_r(geos(), shape);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GEOSGeometry, shape_free)

static GEOSCoordSequence *sequence_of(const GArray *stroke) {
    return GEOSCoordSeq_copyFromBuffer_r(geos(), (const double *)stroke->data, stroke->len, false, false);
}

double cuts_doubled(const Cuts *cuts) {
    g_autofree GEOSGeometry **lines = g_new(GEOSGeometry *, cuts->strokes->len);
    for (guint i = 0; i < cuts->strokes->len; i++)
        lines[i] = GEOSGeom_createLineString_r(geos(), sequence_of(cuts->strokes->pdata[i]));
    g_autoptr(GEOSGeometry) all =
        GEOSGeom_createCollection_r(geos(), GEOS_MULTILINESTRING, lines, cuts->strokes->len);
    g_autoptr(GEOSGeometry) merged = GEOSUnaryUnionPrec_r(geos(), all, 0.001);
    double length = 0;
    GEOSLength_r(geos(), merged, &length);
    return cuts->length - length;
}

static GEOSGeometry *material_of(const Cuts *cuts, double kerf) {
    g_autoptr(GEOSGeometry) material = GEOSGeom_createEmptyPolygon_r(geos());
    for (guint i = 0; i < cuts->strokes->len; i++) {
        GEOSGeometry *ring = GEOSGeom_createLinearRing_r(geos(), sequence_of(cuts->strokes->pdata[i]));
        g_autoptr(GEOSGeometry) inside = ring ? GEOSGeom_createPolygon_r(geos(), ring, NULL, 0) : NULL;
        if (!inside || GEOSisValid_r(geos(), inside) != 1)
            return NULL;
        g_autoptr(GEOSGeometry) before = material;
        material = GEOSSymDifference_r(geos(), before, inside);
    }
    return GEOSBuffer_r(geos(), material, -kerf / 2, 8);
}

int cuts_pieces(const Cuts *cuts, double kerf) {
    g_autoptr(GEOSGeometry) material = material_of(cuts, kerf);
    return material ? GEOSGetNumGeometries_r(geos(), material) : -1;
}

bool cuts_hold(const Cuts *cuts, Box box) {
    g_autoptr(GEOSGeometry) material = material_of(cuts, 0),
                            held =
                                GEOSGeom_createRectangle_r(geos(), box.left, box.top, box.right, box.bottom);
    return material && GEOSContains_r(geos(), material, held) == 1;
}

int cuts_ball_regions(const Cuts *cuts, double kerf, double ball) {
    g_autoptr(GEOSGeometry) material = material_of(cuts, kerf), hull = GEOSConvexHull_r(geos(), material),
                            voids = GEOSDifference_r(geos(), hull, material);
    const GEOSGeometry *largest = NULL;
    double most = 0, area = 0;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), voids); i++) {
        GEOSArea_r(geos(), GEOSGetGeometryN_r(geos(), voids, i), &area);
        largest = area > most ? GEOSGetGeometryN_r(geos(), voids, i) : largest;
        most = fmax(most, area);
    }
    g_autoptr(GEOSGeometry) centers = GEOSBuffer_r(geos(), largest, -ball / 2, 16);
    return GEOSisEmpty_r(geos(), centers) ? 0 : GEOSGetNumGeometries_r(geos(), centers);
}
