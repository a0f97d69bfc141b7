#include "solid/surface.h"

#include "base/cancel.h"

#define DETAIL (0.003 * MM) /* anything finer might turn over on the lattice */
#define NUDGE (0.0013 * MM)

static int32_t on_lattice(double length) {
    return (int32_t)lround(length / MM * LATTICE_STEPS_PER_MM);
}

/* Edges in lattice steps, with y toward the back, so that an outer one runs anticlockwise from above. */
static Lines *lattice_edges(Geos *geos, const Terrace *terrace, Box bounds, double nudge) {
    Region region = region_grow(region_within(geos, terrace->edges), nudge, CORNERS_SHARP);
    Lines *edges = region_edges(region_simplified(region, DETAIL));
    for (guint i = 0; i < edges->len; i++) {
        const Line *ring = edges->pdata[i];
        for (Point *point = (Point *)ring->data; point < (Point *)ring->data + ring->len; point++)
            *point = (Point){on_lattice(point->x - bounds.left), on_lattice(bounds.bottom - point->y)};
    }
    return edges;
}

static Corner corner_at(Point point, int32_t z) {
    return (Corner){(int32_t)lround(point.x), (int32_t)lround(point.y), z};
}

static void add_triangle(GArray *surface, Corner a, Corner b, Corner c) {
    g_array_append_val(surface, ((Triangle){{a, b, c}}));
}

/* The face is turned and enlarged for GEOS by whole numbers, so that its corners come back exactly. */
static void add_face(GArray *surface, const Lines *edges, Point turn, int32_t z, bool faces_up) {
    g_autoptr(Geos) geos = geos_new();
    g_autoptr(Lines) turned = lines_transformed(edges, (Transform){turn});
    g_autoptr(Lines) tiles = region_triangles(region_within(geos, turned));
    Transform back = {point_times((Point){turn.x, -turn.y}, 1 / point_dot(turn, turn))};
    g_autoptr(Lines) triangles = lines_transformed(tiles, back);
    for (guint i = 0; i < triangles->len; i++) {
        const Line *ring = triangles->pdata[i];
        bool keeps_order = (ring_area(ring) > 0) == faces_up;
        add_triangle(surface, corner_at(line_at(ring, 0), z),
                     corner_at(line_at(ring, keeps_order ? 1 : 2), z),
                     corner_at(line_at(ring, keeps_order ? 2 : 1), z));
    }
}

/* They face away from a terrace that rises, and into one that sinks. */
static void add_sides(GArray *surface, const Lines *edges, int32_t start, int32_t end) {
    for (guint i = 0; i < edges->len; i++) {
        const Line *ring = edges->pdata[i];
        for (guint k = 1; k < ring->len; k++) {
            Point a = line_at(ring, k - 1);
            Point b = line_at(ring, k);
            if (point_distance(a, b) == 0)
                continue;
            add_triangle(surface, corner_at(a, start), corner_at(b, start), corner_at(b, end));
            add_triangle(surface, corner_at(a, start), corner_at(b, end), corner_at(a, end));
        }
    }
}

static GArray *try_surface(const Relief *relief, double nudge, Point turn) {
    g_autoptr(Geos) geos = geos_new();
    Box bounds = box_grow(lines_bounds(relief->terraces[TERRACE_PLATE].edges), nudge);
    Lines *edges[TERRACE_COUNT];
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
        edges[kind] = lattice_edges(geos, &relief->terraces[kind], bounds, nudge);

    GArray *surface = g_array_new(FALSE, FALSE, sizeof(Triangle));
    add_face(surface, edges[TERRACE_PLATE], turn, 0, false);
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++) {
        g_autoptr(GPtrArray) face = g_ptr_array_new();
        for (TerraceKind other = 0; other < TERRACE_COUNT; other++)
            if (other == kind || relief_parent(relief, other) == kind)
                g_ptr_array_extend(face, edges[other], NULL, NULL);
        int32_t z = on_lattice(relief->terraces[kind].height);
        add_face(surface, face, turn, z, true);
        add_sides(surface, edges[kind], on_lattice(relief_start(relief, kind)), z);
    }
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
        g_ptr_array_unref(edges[kind]);
    return surface;
}

typedef struct {
    Corner from, to;
} Seam;

static int compare_seams(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Seam));
}

static bool has_area(const Triangle *triangle) {
    const Corner *at = triangle->corners;
    int64_t turn = (int64_t)(at[1].x - at[0].x) * (at[2].y - at[0].y) -
                   (int64_t)(at[1].y - at[0].y) * (at[2].x - at[0].x);
    return turn != 0 || at[0].z != at[1].z || at[0].z != at[2].z;
}

static bool is_closed(const GArray *surface) {
    size_t count = 3 * (size_t)surface->len;
    g_autofree Seam *seams = g_new(Seam, count + 1);
    for (size_t i = 0; i < count; i++) {
        const Triangle *triangle = &g_array_index(surface, Triangle, i / 3);
        if (!has_area(triangle))
            return false;
        seams[i] = (Seam){triangle->corners[i % 3], triangle->corners[(i + 1) % 3]};
    }
    qsort(seams, count, sizeof(Seam), compare_seams);
    for (size_t i = 0; i < count; i++) {
        Seam opposite = {seams[i].to, seams[i].from};
        bool is_repeated = i > 0 && compare_seams(&seams[i - 1], &seams[i]) == 0;
        if (is_repeated || cancelled_at(i) || !bsearch(&opposite, seams, count, sizeof(Seam), compare_seams))
            return false;
    }
    return count > 0;
}

/* Walls that touch at just a point would share an edge among four triangles, and widening every terrace by a
 * hair joins them properly. GEOS 3.11 now and then tiles a face with holes wrongly, and the same
 * face rightly once it is turned another way. */
GArray *surface_of(const Relief *relief, Report *report) {
    static const Point TURNS[] = {{13, 2}, {-3, 11}, {-12, -5}, {7, -9},
                                  {8, 7},  {-10, 3}, {-4, -13}, {1, -12}};
    for (size_t try = 0; try < G_N_ELEMENTS(TURNS) && !cancelled(); try++) {
        g_autoptr(GArray) surface = try_surface(relief, (double)try * NUDGE, TURNS[try]);
        if (!cancelled() && is_closed(surface))
            return g_steal_pointer(&surface);
    }
    if (!cancelled())
        diagnostic_hint(report_blame(report, "outputs", "this piece cannot be made into one closed solid"),
                        "try a slightly different width, or another seed");
    return NULL;
}
