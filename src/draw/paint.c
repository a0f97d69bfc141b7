#include "draw/paint.h"

typedef struct {
    const Mark *mark;
    PathStep begin;
    size_t end_verb;
    Box bounds;
} Piece;

static Transform to_device(const Painter *painter, const Mark *mark) {
    return transform_then(mark->transform, transform_new(painter->scale, (Point){0, 0}));
}

static void cut_stroke(Painter *painter, const Mark *mark, size_t verbs_a_piece) {
    const Path *path = &mark->path;
    /* Round caps hide a break anywhere; any other stroke breaks only where the pen lifts. */
    bool breaks_anywhere = !mark->paint.square && !mark->paint.butt && mark->paint.dash == 0;
    Piece piece = {mark, .bounds = EMPTY_BOX};
    for (PathStep step = {0}; path_next(path, &step);) {
        piece.bounds = box_include(piece.bounds, step.to);
        if (step.verb == PATH_CURVE)
            piece.bounds = box_include(box_include(piece.bounds, step.control[0]), step.control[1]);
        bool last = step.next_verb == path->verb_count,
             lifts = last || path->verbs[step.next_verb] == PATH_MOVE;
        size_t verbs = step.next_verb - piece.begin.next_verb;
        if (!last && verbs < verbs_a_piece * (lifts ? 1 : 2))
            continue;
        if (!lifts && (!breaks_anywhere || step.verb == PATH_MOVE))
            continue;
        piece.end_verb = step.next_verb;
        piece.bounds = transform_box(to_device(painter, mark), box_grow(piece.bounds, mark->paint.width * 2));
        g_array_append_val(painter->pieces, piece);
        piece = (Piece){mark, step, .bounds = lifts ? EMPTY_BOX : box_include(EMPTY_BOX, step.to)};
    }
}

Painter painter_new(const Drawing *drawing, double scale, size_t verbs_a_piece) {
    Painter painter = {scale, g_array_new(FALSE, FALSE, sizeof(Piece))};
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->kind == MARK_PATH && !mark->paint.fill.set) {
            cut_stroke(&painter, mark, verbs_a_piece);
        } else {
            Box bounds =
                box_grow(mark_bounds(mark), mark->paint.width * transform_scale(mark->transform) + 1);
            Piece piece = {mark, .end_verb = mark->path.verb_count,
                           .bounds = transform_box(transform_new(scale, (Point){0, 0}), bounds)};
            g_array_append_val(painter.pieces, piece);
        }
    }
    return painter;
}

void painter_clear(Painter *painter) {
    g_array_unref(painter->pieces);
}

static void add_path(cairo_t *cairo, const Path *path, PathStep step, size_t end_verb, Transform transform) {
    bool broken = step.next_verb < end_verb && path->verbs[step.next_verb] != PATH_MOVE;
    if (broken) {
        Point from = transform_point(transform, step.to);
        cairo_move_to(cairo, from.x, from.y);
    }
    while (step.next_verb < end_verb && path_next(path, &step)) {
        Point to = transform_point(transform, step.to);
        if (step.verb == PATH_MOVE) {
            cairo_move_to(cairo, to.x, to.y);
            broken = false;
        } else if (step.verb == PATH_CURVE) {
            Point a = transform_point(transform, step.control[0]),
                  b = transform_point(transform, step.control[1]);
            cairo_curve_to(cairo, a.x, a.y, b.x, b.y, to.x, to.y);
        } else if (step.verb == PATH_LINE || broken) {
            cairo_line_to(cairo, to.x, to.y);
        } else {
            cairo_close_path(cairo);
        }
    }
}

static void set_color(cairo_t *cairo, Color color) {
    if (cairo_surface_get_content(cairo_get_target(cairo)) != CAIRO_CONTENT_ALPHA) {
        cairo_set_source_rgb(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
        return;
    }
    cairo_set_operator(cairo, color.red ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
    cairo_set_source_rgba(cairo, 0, 0, 0, 1 - color.red / 255.0);
}

static void paint_raster(cairo_t *cairo, const Raster *raster, Transform transform) {
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)raster->pixels, CAIRO_FORMAT_ARGB32,
                                            raster->width, raster->height, raster->width * 4);
    Point axis = transform.axis;
    cairo_save(cairo);
    cairo_transform(cairo,
                    &(cairo_matrix_t){axis.x, axis.y, -axis.y, axis.x, transform.shift.x, transform.shift.y});
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static void paint_piece(const Painter *painter, cairo_t *cairo, const Piece *piece) {
    const Mark *mark = piece->mark;
    Paint paint = mark->paint;
    Transform transform = to_device(painter, mark);
    if (mark->kind == MARK_RASTER) {
        paint_raster(cairo, mark->raster, transform);
        return;
    }
    g_auto(Path) letters = {0};
    if (mark->kind == MARK_TEXT)
        mark_outlines(mark, &letters);
    add_path(cairo, mark->kind == MARK_TEXT ? &letters : &mark->path, piece->begin,
             piece->end_verb + letters.verb_count, transform);
    if (paint.fill.set) {
        set_color(cairo, paint.fill);
        cairo_set_fill_rule(cairo, paint.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke.set) {
        double scale = transform_scale(transform), dashes[2];
        paint_dashes(paint, scale, dashes);
        set_color(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.width * scale);
        cairo_set_line_cap(cairo, paint.butt     ? CAIRO_LINE_CAP_BUTT
                                  : paint.square ? CAIRO_LINE_CAP_SQUARE
                                                 : CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, paint.square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cairo, dashes, paint.dash > 0 ? 2 : 0, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

void painter_paint(const Painter *painter, cairo_t *cairo, Box window) {
    for (guint i = 0; i < painter->pieces->len; i++) {
        const Piece *piece = &g_array_index(painter->pieces, Piece, i);
        if (!box_overlaps(piece->bounds, window))
            continue;
        if (mark_is_clipped(piece->mark)) {
            Box clip = transform_box(transform_new(painter->scale, (Point){0, 0}), piece->mark->clip);
            cairo_rectangle(cairo, clip.left, clip.top, box_width(clip), box_height(clip));
            cairo_clip(cairo);
        }
        paint_piece(painter, cairo, piece);
        cairo_reset_clip(cairo);
    }
}
