#include "laser/preview.h"

static void trace_path(const Trace *trace, View view, Path *path) {
    path_move(path, view_point(view, trace_vertex(trace, 0)->point));
    for (guint i = 1; i < trace->vertices->len; i++) {
        Vertex from = *trace_vertex(trace, i - 1);
        Point to = trace_vertex(trace, i)->point;
        if (from.bulge == 0) {
            path_line(path, view_point(view, to));
            continue;
        }
        Point center = arc_of(from, to).center;
        Point first = point_step(from.point, point_turn(point_minus(from.point, center)), from.bulge * 4 / 3),
              second = point_step(to, point_turn(point_minus(to, center)), -from.bulge * 4 / 3);
        path_curve(path, view_point(view, first), view_point(view, second), view_point(view, to));
    }
    if (trace->closed)
        path_close(path);
}

static void draw_traces(Drawing *drawing, const Cutting *part, Layer layer, bool areas, View view,
                        Paint paint) {
    Path path = {0};
    for (guint i = 0; i < part->traces->len; i++) {
        const Trace *trace = cutting_trace(part, i);
        if (trace->layer == layer && (trace->filled || (layer == LAYER_CUT && trace->closed)) == areas)
            trace_path(trace, view, &path);
    }
    drawing_add_path(drawing, &path, paint, IDENTITY);
}

void preview_part(Drawing *drawing, const Cutting *part, unsigned layers, View view, Color material,
                  double line) {
    Color ink = cutting_count(part, 1U << LAYER_CUT) ? BURNT : BLACK;
    for (int step = 0; step < LAYER_COUNT; step++) {
        Layer layer = (LAYER_CUT + step) % LAYER_COUNT; /* the material is under the marks */
        if (!(layers >> layer & 1))
            continue;
        draw_traces(drawing, part, layer, true, view,
                    layer == LAYER_CUT
                        ? (Paint){.fill = material, .stroke = ink, .width = line, .even_odd = true}
                        : (Paint){.fill = ink, .even_odd = true});
        draw_traces(drawing, part, layer, false, view,
                    layer == LAYER_SOLUTION ? (Paint){.stroke = SOLUTION_RED, .width = 3 * line}
                                            : (Paint){.stroke = ink, .width = line});
    }
}

Drawing *preview_job(const Job *job, bool solved) {
    Box page = box_grow(job->parts[PIECE_BASE]->page, 1 * MM);
    Drawing *drawing = drawing_new(box_size(page));
    View view = FROM_ABOVE;
    view.shift = (Point){-page.left, -page.top};
    double line = job->facts.pieces ? 0.2 * MM : fmin(0.4 * MM, job->facts.gap / 4);
    preview_part(drawing, job->parts[PIECE_BASE], solved ? ALL_LAYERS : UNSOLVED_LAYERS, view,
                 !job->facts.pieces                                         ? NO_COLOR
                 : laser_layer(&job->spec) == LAYER_CUT && !job_is_kit(job) ? WOOD
                                                                            : PALE_WOOD,
                 line);
    if (job_is_kit(job)) {
        preview_part(drawing, job->parts[PIECE_WALLS], ALL_LAYERS, view, WOOD, line);
        preview_part(drawing, job->parts[PIECE_LID], 1U << LAYER_TITLE, view, NO_COLOR, line);
    }
    return drawing;
}
