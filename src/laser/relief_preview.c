/* Seen from above, nothing is hidden by what is lower. So the piece is painted in slices from the table up,
 * and within a slice from the back to the front. */
#include "laser/relief_preview.h"

#include "base/cancel.h"
#include "laser/view.h"

#define TURN (-0.16) /* of the piece on the table, in radians */
#define TILT 0.55    /* of the eye from straight above */
#define TO_LIGHT ((Point){-0.94, 0.34})
#define SHADOW ((Point){0.55, -0.2}) /* of what is one unit high */
#define SHADE RGB(0x301a08)
#define LONGEST_FACET (2 * MM) /* so that the order of their middles is the order in which they hide */
#define LEAST_FACET (0.25 * MM)
#define SEAM (0.18 * MM) /* by which facets overlap, so that no hairline shows between them */

typedef struct {
    Drawing *drawing;
    const Relief *relief;
    View view;
    Color colors[TERRACE_COUNT];
} Painter;

/* A stretch of a terrace's side, with the material on its left. */
typedef struct {
    Point from, to;
    double nearness;
    Color color;
} Facet;

static Point seen(View view, Point point, double height) {
    return point_add(view_point(view, point), (Point){0, -height * sin(TILT)});
}

static void trace_lines(Path *path, View view, const Lines *lines, double height) {
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        path_move(path, seen(view, line_at(line, 0), height));
        for (guint k = 1; k < line->len; k++)
            path_line(path, seen(view, line_at(line, k), height));
    }
}

/* By the even-odd rule. */
static Path face_of(const Painter *painter, TerraceKind kind) {
    const Relief *relief = painter->relief;
    Path face = {0};
    for (TerraceKind other = 0; other < TERRACE_COUNT; other++)
        if (other == kind || relief_parent(relief, other) == kind)
            trace_lines(&face, painter->view, relief->terraces[other].edges, relief->terraces[kind].height);
    return face;
}

static double side_foot(const Relief *relief, TerraceKind kind) {
    return fmin(relief->terraces[kind].height, relief_start(relief, kind));
}

static double side_top(const Relief *relief, TerraceKind kind) {
    return fmax(relief->terraces[kind].height, relief_start(relief, kind));
}

/* Gives the Facets of a terrace's sides that face one way. */
static GArray *facets_toward(const Relief *relief, TerraceKind kind, Point direction) {
    const Terrace *terrace = &relief->terraces[kind];
    bool is_sunk = terrace->height < relief_start(relief, kind);
    GArray *facets = g_array_new(FALSE, FALSE, sizeof(Facet));
    for (guint i = 0; i < terrace->edges->len; i++) {
        const Line *ring = terrace->edges->pdata[i];
        Point from = line_at(ring, 0);
        for (guint k = 1; k < ring->len; k++) {
            Point to = line_at(ring, k);
            if (k + 1 < ring->len && point_distance(from, line_at(ring, k + 1)) < LEAST_FACET)
                continue;
            Facet facet = is_sunk ? (Facet){to, from} : (Facet){from, to};
            if (point_dot(point_turn(point_minus(facet.to, facet.from)), direction) > 0)
                g_array_append_val(facets, facet);
            from = to;
        }
    }
    return facets;
}

static void add_quad(Path *path, Point a, Point b, Point shift) {
    path_polyline(path, (Point[]){a, b, point_add(b, shift), point_add(a, shift)}, 4, 0, true);
}

/* Of the sides that rise from this height. `reach` is a share of their full length. */
static Path shadows_at(const Painter *painter, double height, double reach) {
    const Relief *relief = painter->relief;
    View view = painter->view;
    Path shadows = {0};
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++) {
        if (side_foot(relief, kind) != height)
            continue;
        Point cast = point_times(SHADOW, reach * (side_top(relief, kind) - height));
        Point shift = point_minus(view_point(view, cast), view.shift);
        g_autoptr(GArray) facets = facets_toward(relief, kind, SHADOW);
        for (guint index = 0; index < facets->len; index++) {
            const Facet *facet = &g_array_index(facets, Facet, index);
            add_quad(&shadows, seen(view, facet->from, height), seen(view, facet->to, height), shift);
        }
    }
    return shadows;
}

/* Faint shadows of several lengths make a soft one. Takes the face that they fall on, which may be NULL. */
static void draw_shadows(const Painter *painter, double height, Path *face) {
    enum { SHADES = 6 };
    g_autoptr(Drawing) shadows = drawing_new(painter->drawing->size);
    for (int shade = 1; shade <= SHADES && !cancelled(); shade++) {
        Path path = shadows_at(painter, height, (1.5 + shade) / SHADES);
        drawing_add_path(shadows, &path, (Paint){.fill = SHADE, .fill_transparency = 0.95}, IDENTITY);
    }
    drawing_add_group(painter->drawing, shadows, (Grouping){.clip = face, .even_odd = true}, IDENTITY);
}

static void draw_face(const Painter *painter, TerraceKind kind, bool solved) {
    const Relief *relief = painter->relief;
    double height = relief->terraces[kind].height;
    Path face = face_of(painter, kind);
    drawing_add_path(painter->drawing, &face, (Paint){.fill = painter->colors[kind], .even_odd = true},
                     IDENTITY);
    if (solved && kind == relief_floor(relief)) {
        Path solution = {0};
        trace_lines(&solution, painter->view, relief->solution, height);
        drawing_add_path(painter->drawing, &solution, (Paint){.stroke = SOLUTION_RED, .width = 1.2 * MM},
                         IDENTITY);
    }
    Path clip = face_of(painter, kind);
    draw_shadows(painter, height, &clip);
}

static int farther_first(const void *one, const void *other) {
    double a = ((const Facet *)one)->nearness;
    double b = ((const Facet *)other)->nearness;
    return (a > b) - (a < b);
}

static void gather_sides(const Painter *painter, TerraceKind kind, GArray *sides) {
    const Relief *relief = painter->relief;
    bool is_sunk = relief->terraces[kind].height < relief_start(relief, kind);
    Color material = painter->colors[is_sunk ? relief_parent(relief, kind) : kind];
    Point to_eye = {painter->view.across.y, painter->view.down.y};
    g_autoptr(GArray) facets = facets_toward(relief, kind, to_eye);
    for (guint index = 0; index < facets->len; index++) {
        const Facet *facet = &g_array_index(facets, Facet, index);
        double light = point_dot(point_turn(point_toward(facet->from, facet->to)), TO_LIGHT);
        Color color = color_mix(material, SHADE, 0.4 - 0.2 * light);
        int pieces = (int)ceil(point_distance(facet->from, facet->to) / LONGEST_FACET);
        for (int i = 0; i < pieces; i++) {
            Point from = point_between(facet->from, facet->to, (double)i / pieces);
            Point to = point_between(facet->from, facet->to, (i + 1.0) / pieces);
            g_array_append_val(sides, ((Facet){from, to, point_dot(point_add(from, to), to_eye), color}));
        }
    }
}

static void draw_sides(const Painter *painter, double foot, double top) {
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Facet));
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
        if (side_foot(painter->relief, kind) <= foot && side_top(painter->relief, kind) >= top)
            gather_sides(painter, kind, sides);
    g_array_sort(sides, farther_first);
    for (guint i = 0; i < sides->len && !cancelled_at(i); i++) {
        const Facet *side = &g_array_index(sides, Facet, i);
        Path quad = {0};
        add_quad(&quad, seen(painter->view, side->from, foot), seen(painter->view, side->to, foot),
                 (Point){0, (foot - top) * sin(TILT)});
        Paint paint = {.fill = side->color, .stroke = side->color, .width = SEAM, .join = JOIN_BEVEL};
        drawing_add_path(painter->drawing, &quad, paint, IDENTITY);
    }
}

/* The least height of a face that is above this one, or INFINITY. */
static double next_height(const Relief *relief, double height) {
    double next = INFINITY;
    for (const Terrace *terrace = relief->terraces; terrace < relief->terraces + TERRACE_COUNT; terrace++)
        if (terrace->height > height && terrace->edges->len > 0)
            next = fmin(next, terrace->height);
    return next;
}

/* Plastic is shown as if the filament were changed at each height. */
static void choose_colors(Painter *painter) {
    bool is_wood = painter->relief->stuff == OF_WOOD;
    bool has_grooves = relief_floor(painter->relief) == TERRACE_MAZE;
    Color floor = is_wood ? RGB(0xc2915a) : RGB(0xf7ecd4);
    Color top = is_wood ? RGB(0xefd7ab) : RGB(0x2a9db0);
    painter->colors[TERRACE_PLATE] = has_grooves ? top : floor;
    painter->colors[TERRACE_MAZE] = has_grooves ? floor : top;
    painter->colors[TERRACE_TITLE] = is_wood ? BURNT : painter->colors[TERRACE_MAZE];
    painter->colors[TERRACE_MARKS] = color_mix(floor, BURNT, 0.35);
}

Drawing *relief_preview(const Relief *relief, bool solved) {
    View view = {{cos(TURN), sin(TURN) * cos(TILT)}, {-sin(TURN), cos(TURN) * cos(TILT)}};
    double top = relief_height(relief);
    g_auto(Path) outline = {0};
    trace_lines(&outline, view, relief->terraces[TERRACE_PLATE].edges, 0);
    trace_lines(&outline, view, relief->terraces[TERRACE_PLATE].edges, top);
    Box page = path_bounds(&outline);
    page = box_grow(page, 0.03 * box_width(page) + 0.8 * relief->terraces[TERRACE_PLATE].height);
    view.shift = (Point){-page.left, -page.top};

    Painter painter = {drawing_new(box_size(page)), relief, view};
    choose_colors(&painter);
    draw_shadows(&painter, 0, NULL);
    double foot = 0;
    while (foot < top && !cancelled()) {
        double height = next_height(relief, foot);
        draw_sides(&painter, foot, height);
        for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
            if (relief->terraces[kind].height == height && relief->terraces[kind].edges->len > 0)
                draw_face(&painter, kind, solved);
        foot = height;
    }
    return painter.drawing;
}

void relief_draw_plan(Drawing *drawing, const Relief *relief, Transform transform) {
    Painter painter = {drawing, relief};
    choose_colors(&painter);
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++) {
        Path face = {0};
        trace_lines(&face, FROM_ABOVE, relief->terraces[kind].edges, 0);
        drawing_add_path(drawing, &face, (Paint){.fill = painter.colors[kind], .even_odd = true}, transform);
    }
}
