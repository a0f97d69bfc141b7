#include "support/cuts.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

static Point point_at(const GArray *stroke, guint index) {
    return g_array_index(stroke, Point, index);
}

static GArray *last_stroke(const Cuts *cuts) {
    return cuts->strokes->pdata[cuts->strokes->len - 1];
}

static Point last_point(const Cuts *cuts) {
    return point_at(last_stroke(cuts), last_stroke(cuts)->len - 1);
}

static void add_point(Cuts *cuts, Point point) {
    if (last_stroke(cuts)->len > 0)
        cuts->length += point_distance(last_point(cuts), point);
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
    Point from = last_point(cuts);
    Point chord = point_minus(to, from);
    cuts->vertices++;
    if (turn != 0) {
        Point center =
            point_step(point_between(from, to, 0.5), (Point){-chord.y, chord.x}, 0.5 / tan(turn / 2));
        double start = atan2(from.y - center.y, from.x - center.x);
        double radius = point_distance(center, from);
        int steps = (int)(fabs(turn) * sqrt(radius) * 12) + 1;
        for (int i = 1; i < steps; i++)
            add_point(cuts, point_step(center, point_polar(start + turn * i / steps), radius));
        cuts->arcs++;
    }
    add_point(cuts, to);
}

static void close_stroke(Cuts *cuts, double turn) {
    if (point_distance(last_point(cuts), point_at(last_stroke(cuts), 0)) > 0)
        draw_to(cuts, point_at(last_stroke(cuts), 0), turn);
    cuts->open--;
}

static double attribute(const char *svg, const char *before) {
    assert_has(svg, before);
    return g_ascii_strtod(strstr(svg, before) + strlen(before), NULL);
}

static double read_number(char **at) {
    return g_ascii_strtod(*at, at);
}

static Point read_point(char **at, double unit) {
    double x = read_number(at);
    double y = read_number(at);
    return (Point){x * unit, y * unit};
}

static void read_arc(Cuts *cuts, char **at, double unit) {
    double radius = read_point(at, unit).x;
    read_number(at);                   /* the rotation */
    assert_true(read_number(at) == 0); /* it is the smaller of the two arcs */
    bool clockwise = read_number(at) != 0;
    Point to = read_point(at, unit);
    double turn = 2 * asin(fmin(1, point_distance(last_point(cuts), to) / (2 * radius)));
    draw_to(cuts, to, clockwise ? turn : -turn);
}

static void read_path_data(Cuts *cuts, char *at, double unit) {
    while (*at != '"') {
        char verb = *at++;
        if (verb == 'M')
            begin_stroke(cuts, read_point(&at, unit));
        else if (verb == 'L')
            draw_to(cuts, read_point(&at, unit), 0);
        else if (verb == 'A')
            read_arc(cuts, &at, unit);
        else if (verb == 'Z')
            close_stroke(cuts, 0);
        else
            assert_int_equal(verb, '\n');
    }
}

static void read_svg(Cuts *cuts, const char *svg, const char *layer) {
    static const char DATA[] = " d=\"";
    double unit = attribute(svg, " width=\"") / attribute(svg, "viewBox=\"0 0 ");
    const char *start = layer ? strstr(svg, text("id=\"%s\"", layer)) : svg;
    if (!start)
        return;
    const char *next_layer = layer ? strstr(start + 1, "id=\"") : NULL;
    const char *end = next_layer ? next_layer : svg + strlen(svg);
    for (char *data = strstr(start, DATA); data && data < end; data = strstr(data + 1, DATA))
        read_path_data(cuts, data + strlen(DATA), unit);
}

enum {
    CODE_ENTITY = 0,
    CODE_LAYER = 8,
    CODE_X = 10,
    CODE_Y = 20,
    CODE_RADIUS = 40,
    CODE_BULGE = 42,
    CODE_FLAGS = 70
};

typedef struct {
    Cuts *cuts;
    const char *layer;
    bool is_on_layer;
    bool is_in_header; /* of an R12 polyline, whose point is not a vertex */
    bool is_circle;
    bool is_in_stroke;
    bool is_closed;
    double x, y;
    double turn; /* on the way to the next vertex */
} DxfReader;

static void begin_entity(DxfReader *reader, const char *kind) {
    if (reader->is_in_stroke && strcmp(kind, "VERTEX") != 0) {
        if (reader->is_closed)
            close_stroke(reader->cuts, reader->turn);
        reader->is_in_stroke = false;
    }
    reader->is_circle = strcmp(kind, "CIRCLE") == 0;
    reader->is_in_header = strcmp(kind, "POLYLINE") == 0;
}

static void add_vertex(DxfReader *reader, Point point) {
    if (reader->is_in_stroke)
        draw_to(reader->cuts, point, reader->turn);
    else
        begin_stroke(reader->cuts, point);
    reader->is_in_stroke = true;
    reader->turn = 0;
}

static void add_circle(Cuts *cuts, Point center, double radius) {
    begin_stroke(cuts, (Point){center.x + radius, center.y});
    for (int quarter = 1; quarter < 4; quarter++)
        draw_to(cuts, point_step(center, point_polar(quarter * PI / 2), radius), PI / 2);
    close_stroke(cuts, PI / 2);
}

static void read_group(DxfReader *reader, int code, const char *value) {
    double number = g_ascii_strtod(value, NULL);
    if (code == CODE_ENTITY)
        begin_entity(reader, value);
    else if (code == CODE_LAYER)
        reader->is_on_layer = !reader->layer || g_ascii_strcasecmp(reader->layer, value) == 0;
    else if (code == CODE_FLAGS)
        reader->is_closed = (int)number & 1;
    else if (code == CODE_BULGE)
        reader->turn = -4 * atan(number);
    else if (code == CODE_X)
        reader->x = number;
    else if (code == CODE_Y && reader->is_circle)
        reader->y = -number;
    else if (code == CODE_RADIUS && reader->is_circle && reader->is_on_layer)
        add_circle(reader->cuts, (Point){reader->x, reader->y}, number);
    else if (code == CODE_Y && reader->is_on_layer && !reader->is_in_header)
        add_vertex(reader, (Point){reader->x, -number});
}

static void read_dxf(Cuts *cuts, const char *dxf, const char *layer) {
    g_auto(GStrv) lines = g_strsplit(strstr(dxf, "ENTITIES\n") + strlen("ENTITIES\n"), "\n", -1);
    DxfReader reader = {cuts, layer};
    for (char **group = lines; group[0] && group[1]; group += 2)
        read_group(&reader, (int)g_ascii_strtoll(group[0], NULL, 10), group[1]);
}

Cuts cuts_read(const char *path, const char *layer) {
    Cuts cuts = {g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), .bounds = EMPTY_BOX};
    if (g_str_has_suffix(path, ".svg"))
        read_svg(&cuts, read_file(path), layer);
    else
        read_dxf(&cuts, read_file(path), layer);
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
    if (!context)
        context = GEOS_init_r();
    return context;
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
    g_autoptr(GEOSGeometry) material = material_of(cuts, 0);
    g_autoptr(GEOSGeometry) held =
        GEOSGeom_createRectangle_r(geos(), box.left, box.top, box.right, box.bottom);
    return material && GEOSContains_r(geos(), material, held) == 1;
}

int cuts_ball_regions(const Cuts *cuts, double kerf, double ball) {
    g_autoptr(GEOSGeometry) material = material_of(cuts, kerf);
    g_autoptr(GEOSGeometry) hull = GEOSConvexHull_r(geos(), material);
    g_autoptr(GEOSGeometry) voids = GEOSDifference_r(geos(), hull, material);
    const GEOSGeometry *largest = NULL;
    double largest_area = 0;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), voids); i++) {
        const GEOSGeometry *hole = GEOSGetGeometryN_r(geos(), voids, i);
        double area = 0;
        GEOSArea_r(geos(), hole, &area);
        if (area > largest_area) {
            largest = hole;
            largest_area = area;
        }
    }
    g_autoptr(GEOSGeometry) centers = GEOSBuffer_r(geos(), largest, -ball / 2, 16);
    return GEOSisEmpty_r(geos(), centers) ? 0 : GEOSGetNumGeometries_r(geos(), centers);
}

Topology cuts_grown(const Cuts *cuts, bool are_areas, double distance) {
    g_autofree GEOSGeometry **lines = g_new(GEOSGeometry *, cuts->strokes->len);
    for (guint i = 0; !are_areas && i < cuts->strokes->len; i++)
        lines[i] = GEOSGeom_createLineString_r(geos(), sequence_of(cuts->strokes->pdata[i]));
    g_autoptr(GEOSGeometry) all =
        are_areas ? material_of(cuts, 0)
                  : GEOSGeom_createCollection_r(geos(), GEOS_MULTILINESTRING, lines, cuts->strokes->len);
    g_autoptr(GEOSGeometry) grown = GEOSBuffer_r(geos(), all, distance, 16);
    Topology topology = {GEOSisEmpty_r(geos(), grown) ? 0 : GEOSGetNumGeometries_r(geos(), grown)};
    for (int i = 0; i < topology.pieces; i++)
        topology.holes += GEOSGetNumInteriorRings_r(geos(), GEOSGetGeometryN_r(geos(), grown, i));
    GEOSArea_r(geos(), grown, &topology.area);
    return topology;
}
