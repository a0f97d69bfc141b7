#include "laser/preview.h"

#include "base/cancel.h"
#include "laser/relief_preview.h"

/* An arc is at most a quarter turn, which one cubic follows closely. */
static void add_arc(Path *path, Vertex from, Point to, View view) {
    Point center = arc_of(from, to).center;
    double handle = from.bulge * 4 / 3; /* in radii */
    Point first = point_step(from.point, point_turn(point_minus(from.point, center)), handle);
    Point second = point_step(to, point_turn(point_minus(to, center)), -handle);
    path_curve(path, view_point(view, first), view_point(view, second), view_point(view, to));
}

static void add_trace(Path *path, const Trace *trace, View view) {
    path_move(path, view_point(view, trace_vertex(trace, 0)->point));
    for (guint i = 1; i < trace->vertices->len; i++) {
        Vertex from = *trace_vertex(trace, i - 1);
        Point to = trace_vertex(trace, i)->point;
        if (from.bulge == 0)
            path_line(path, view_point(view, to));
        else
            add_arc(path, from, to, view);
    }
    if (trace->closed)
        path_close(path);
}

static void draw_layer(Drawing *drawing, const Cutting *part, Layer layer, View view, Paint area_paint,
                       Paint line_paint) {
    Path areas = {0};
    Path lines = {0};
    for (guint i = 0; i < part->traces->len && !cancelled_at(i); i++) {
        const Trace *trace = cutting_trace(part, i);
        if (trace->layer != layer)
            continue;
        bool bounds_an_area = trace->filled || (layer == LAYER_CUT && trace->closed);
        add_trace(bounds_an_area ? &areas : &lines, trace, view);
    }
    drawing_add_path(drawing, &areas, area_paint, IDENTITY);
    drawing_add_path(drawing, &lines, line_paint, IDENTITY);
}

void preview_part(Drawing *drawing, const Cutting *part, unsigned layers, View view, Color material,
                  double line) {
    Color ink = cutting_count(part, LAYER_BIT(LAYER_CUT)) > 0 ? BURNT : BLACK;
    Paint cut_out = {.fill = material, .stroke = ink, .width = line, .even_odd = true};
    Paint engraved = {.fill = ink, .even_odd = true};
    Paint scored = {.stroke = ink, .width = line};
    Paint solution = {.stroke = SOLUTION_RED, .width = 3 * line};
    /* The cuts are made last but drawn first, since the material lies under the marks. */
    if (layers & LAYER_BIT(LAYER_CUT))
        draw_layer(drawing, part, LAYER_CUT, view, cut_out, scored);
    for (Layer layer = 0; layer < LAYER_CUT; layer++)
        if (layers & LAYER_BIT(layer))
            draw_layer(drawing, part, layer, view, engraved, layer == LAYER_SOLUTION ? solution : scored);
}

/* Walls are darker than a plate that they stand on or are marked on. */
static Color base_color(const Job *job) {
    if (job->facts.pieces == 0 || laser_cutter(&job->spec)->has_pens)
        return NO_COLOR;
    bool base_is_walls = laser_layer(&job->spec) == LAYER_CUT && !job_is_kit(job);
    return base_is_walls ? WOOD : PALE_WOOD;
}

static double preview_line(const Job *job) {
    return job->facts.pieces > 0 ? 0.2 * MM : fmin(0.4 * MM, job->facts.gap / 4);
}

static View view_of_page(Box page) {
    View view = FROM_ABOVE;
    view.shift = (Point){-page.left, -page.top};
    return view;
}

Drawing *preview_job(const Job *job, bool solved) {
    if (job->relief)
        return relief_preview(job->relief, solved);
    Box page = box_grow(job->parts[PIECE_BASE]->page, 1 * MM);
    Drawing *drawing = drawing_new(box_size(page));
    View view = view_of_page(page);
    double line = preview_line(job);
    unsigned layers = solved ? ALL_LAYERS : UNSOLVED_LAYERS;
    preview_part(drawing, job->parts[PIECE_BASE], layers, view, base_color(job), line);
    if (job_is_kit(job)) {
        preview_part(drawing, job->parts[PIECE_WALLS], ALL_LAYERS, view, WOOD, line);
        unsigned on_lid = job->spec.has_ball_holes ? ALL_LAYERS : LAYER_BIT(LAYER_TITLE);
        preview_part(drawing, job->parts[PIECE_LID], on_lid, view, NO_COLOR, line);
    }
    return drawing;
}

Drawing *preview_sheet(const Sheet *sheet) {
    g_autoptr(Cutting) cutting = sheet_cutting(sheet);
    const Job *first = g_array_index(sheet->parts, NestedPart, 0).job;
    Color material = sheet->kind == SHEET_OF_LIDS ? GLASS : base_color(first);
    Drawing *drawing = drawing_new(box_size(cutting->page));
    if (material.set) /* the waste is darker, so that the parts stand out */
        drawing_add_box(drawing, cutting->page, 0, (Paint){.fill = color_mix(material, RGB(0x808080), 0.45)});
    for (guint i = 0; i < sheet->parts->len && first->relief;
         i++) { /* routed parts have sheets of their own */
        const NestedPart *part = &g_array_index(sheet->parts, NestedPart, i);
        relief_draw_plan(drawing, part->job->relief, part->transform);
    }
    unsigned layers = first->relief ? LAYER_BIT(LAYER_CUT) : UNSOLVED_LAYERS;
    preview_part(drawing, cutting, layers, FROM_ABOVE, material, preview_line(first));
    return drawing;
}

Drawing *preview_layers(const Cutting *cutting, unsigned layers, const LaserSpec *spec, double line) {
    Drawing *drawing = drawing_new(box_size(cutting->page));
    View view = view_of_page(cutting->page);
    Path path = {0};
    for (guint i = 0; i < cutting->traces->len && !cancelled_at(i); i++) {
        const Trace *trace = cutting_trace(cutting, i);
        if (!trace_is_in(trace, layers))
            continue;
        add_trace(&path, trace, view);
        bool is_last = i + 1 == cutting->traces->len;
        if (!is_last && trace[1].layer == trace->layer && trace[1].filled == trace->filled)
            continue;
        Color color = laser_color(spec, trace->layer);
        Paint paint = trace->filled ? (Paint){.fill = color, .even_odd = true}
                                    : (Paint){.stroke = color, .width = line};
        drawing_add_path(drawing, &path, paint, IDENTITY);
    }
    path_clear(&path);
    return drawing;
}
