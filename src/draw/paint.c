#include "draw/paint.h"

#include "base/cancel.h"

#include <inttypes.h>

enum { TILE_COLUMNS = 16384 }; /* a surface of Cairo's has 32,767 at most */

/* A mark, or a stretch of a long stroke. The pieces of a group's content follow the group's own. */
typedef struct {
    const Mark *mark;
    Transform transform; /* from the mark's units to the device's */
    Box bounds;          /* on the device */
    PathStep begin;
    size_t end_verb;
    guint inner_pieces;
    cairo_surface_t *surface; /* of a picture */
} Piece;

static Piece *piece_at(const Painter *painter, guint index) {
    return &g_array_index(painter->pieces, Piece, index);
}

static void cut_stroke(Painter *painter, const Mark *mark, Transform transform) {
    const Path *path = mark->path;
    const Paint *paint = &mark->paint;
    /* Round caps hide a break anywhere; any other stroke breaks only where the pen lifts. */
    bool breaks_anywhere = paint->cap == CAP_ROUND && paint->join == JOIN_ROUND && !paint->dashes;
    double overhang = paint->width * (paint->join == JOIN_MITER ? fmax(2, paint_miter_limit(paint) / 2) : 2);
    Piece piece = {mark, transform, EMPTY_BOX};
    for (PathStep step = {0}; path_next(path, &step) && !cancelled_at(step.next_verb);) {
        piece.bounds = box_include(piece.bounds, step.to);
        if (step.verb == PATH_CURVE)
            piece.bounds = box_include(box_include(piece.bounds, step.control[0]), step.control[1]);
        bool is_last = step.next_verb == path->verb_count;
        bool lifts = is_last || path->verbs[step.next_verb] == PATH_MOVE;
        size_t verbs = step.next_verb - piece.begin.next_verb;
        if (!is_last && verbs < painter->verbs_a_piece * (lifts ? 1 : 2))
            continue;
        if (!lifts && (!breaks_anywhere || step.verb == PATH_MOVE))
            continue;
        piece.end_verb = step.next_verb;
        piece.bounds = transform_box(transform, box_grow(piece.bounds, overhang));
        g_array_append_val(painter->pieces, piece);
        piece = (Piece){mark, transform, lifts ? EMPTY_BOX : box_include(EMPTY_BOX, step.to), step};
    }
}

static void release_bytes(void *bytes) {
    g_bytes_unref(bytes);
}

/* Cairo embeds the file, and never reads the surface's own pixels. */
static cairo_surface_t *jpeg_surface(const Picture *picture) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)picture->size.width, (int)picture->size.height);
    GBytes *jpeg = picture->jpeg;
    if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(jpeg, NULL),
                                    g_bytes_get_size(jpeg), release_bytes, jpeg) == CAIRO_STATUS_SUCCESS)
        g_bytes_ref(jpeg);
    return surface;
}

/* The painter owns it. NULL if the picture gives no pixels. */
static cairo_surface_t *picture_surface(Painter *painter, const Mark *mark, Transform transform) {
    const Picture *picture = mark->picture;
    double pixels_a_unit = painter->is_for_vectors ? PRINT_DPI / INCH / painter->scale : 1;
    Transform to_pixels = transform_then(transform, transform_new(pixels_a_unit, (Point){0, 0}));
    cairo_matrix_t matrix = matrix_then(mark->placement, matrix_of(to_pixels));
    PixelSize size = picture_size_needed(picture, &matrix);
    g_autofree char *name = g_strdup_printf("%" PRIx64 " %d %d", picture->hash, size.width, size.height);
    cairo_surface_t *surface = g_hash_table_lookup(painter->surfaces, name);
    if (surface)
        return surface;
    if (painter->is_for_vectors && picture_prefers_jpeg(picture, size)) {
        surface = jpeg_surface(picture);
    } else {
        g_autoptr(Raster) raster = cancelled() ? NULL : picture->pixels(picture, size.width, size.height);
        if (!raster) {
            painter->failed = picture->name;
            return NULL;
        }
        surface = raster_surface(raster);
    }
    g_hash_table_insert(painter->surfaces, g_steal_pointer(&name), surface);
    return surface;
}

static void add_pieces(Painter *painter, const Drawing *drawing, Transform to_device) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        Transform transform = transform_then(mark->transform, to_device);
        /* The pieces of a see-through stroke would be darker where they overlap. */
        if (mark->kind == MARK_PATH && !paint_fills(&mark->paint) && !mark_has_transparency(mark)) {
            cut_stroke(painter, mark, transform);
            continue;
        }
        Piece piece = {mark, transform, box_grow(transform_box(to_device, mark_reach(mark)), 1)};
        if (mark->kind == MARK_PATH)
            piece.end_verb = mark->path->verb_count;
        if (mark->kind == MARK_PICTURE)
            piece.surface = picture_surface(painter, mark, transform);
        guint index = painter->pieces->len;
        g_array_append_val(painter->pieces, piece);
        if (mark->kind == MARK_GROUP) {
            add_pieces(painter, mark->group, transform);
            piece_at(painter, index)->inner_pieces = painter->pieces->len - index - 1;
        }
    }
}

static void destroy_surface(void *surface) {
    cairo_surface_destroy(surface);
}

static Painter prepared(Painter painter, const Drawing *drawing) {
    painter.pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    painter.surfaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_surface);
    add_pieces(&painter, drawing, transform_new(painter.scale, (Point){0, 0}));
    return painter;
}

Painter painter_new(const Drawing *drawing, double scale, size_t verbs_a_piece) {
    return prepared((Painter){scale, verbs_a_piece}, drawing);
}

Painter painter_for_vectors(const Drawing *drawing, double scale, size_t verbs_a_piece) {
    return prepared((Painter){scale, verbs_a_piece, .is_for_vectors = true}, drawing);
}

void painter_clear(Painter *painter) {
    g_array_unref(painter->pieces);
    g_hash_table_unref(painter->surfaces);
}

static void add_path(cairo_t *cairo, const Path *path, PathStep step, size_t end_verb, Transform transform) {
    /* A stroke that began in an earlier piece cannot be closed by Cairo, which never saw its first point. */
    bool began_earlier = step.next_verb < end_verb && path->verbs[step.next_verb] != PATH_MOVE;
    if (began_earlier) {
        Point from = transform_point(transform, step.to);
        cairo_move_to(cairo, from.x, from.y);
    }
    while (step.next_verb < end_verb && path_next(path, &step)) {
        Point to = transform_point(transform, step.to);
        if (step.verb == PATH_MOVE) {
            cairo_move_to(cairo, to.x, to.y);
            began_earlier = false;
        } else if (step.verb == PATH_CURVE) {
            Point first = transform_point(transform, step.control[0]);
            Point second = transform_point(transform, step.control[1]);
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
        } else if (step.verb == PATH_LINE || began_earlier) {
            cairo_line_to(cairo, to.x, to.y);
        } else {
            cairo_close_path(cairo);
        }
    }
}

static void set_gradient(cairo_t *cairo, Coloring coloring, Transform transform) {
    const Gradient *gradient = coloring.gradient;
    Point from = gradient->from;
    Point to = gradient->to;
    cairo_pattern_t *pattern = gradient->is_radial
                                   ? cairo_pattern_create_radial(from.x, from.y, gradient->from_radius, to.x,
                                                                 to.y, gradient->to_radius)
                                   : cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    for (int i = 0; i < gradient->stop_count; i++) {
        GradientStop stop = gradient->stops[i];
        double opacity = (1 - stop.transparency) * (1 - coloring.transparency);
        cairo_pattern_add_color_stop_rgba(pattern, stop.offset, stop.color.red / 255.0,
                                          stop.color.green / 255.0, stop.color.blue / 255.0, opacity);
    }
    cairo_matrix_t matrix = matrix_then(gradient->matrix, matrix_of(transform));
    cairo_matrix_invert(&matrix);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

static void set_coloring(cairo_t *cairo, Coloring coloring, Transform transform) {
    Color color = coloring.color;
    if (coloring.gradient) {
        set_gradient(cairo, coloring, transform);
    } else if (cairo_surface_get_content(cairo_get_target(cairo)) == CAIRO_CONTENT_ALPHA) {
        /* A grey must replace the darkness under it. For black, the faster operator does the same. */
        cairo_set_operator(cairo, color.red ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
        cairo_set_source_rgba(cairo, 0, 0, 0, 1 - color.red / 255.0);
    } else {
        cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                              1 - coloring.transparency);
    }
}

static void set_fill_rule(cairo_t *cairo, const Paint *paint) {
    cairo_set_fill_rule(cairo, paint->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

static void set_line_style(cairo_t *cairo, const Paint *paint, double scale) {
    static const cairo_line_cap_t CAPS[] = {[CAP_ROUND] = CAIRO_LINE_CAP_ROUND,
                                            [CAP_BUTT] = CAIRO_LINE_CAP_BUTT,
                                            [CAP_SQUARE] = CAIRO_LINE_CAP_SQUARE};
    static const cairo_line_join_t JOINS[] = {[JOIN_ROUND] = CAIRO_LINE_JOIN_ROUND,
                                              [JOIN_MITER] = CAIRO_LINE_JOIN_MITER,
                                              [JOIN_BEVEL] = CAIRO_LINE_JOIN_BEVEL};
    cairo_set_line_width(cairo, paint->width * scale);
    cairo_set_line_cap(cairo, CAPS[paint->cap]);
    cairo_set_line_join(cairo, JOINS[paint->join]);
    cairo_set_miter_limit(cairo, paint_miter_limit(paint));
    const Dashes *dashes = paint->dashes;
    if (!dashes) {
        cairo_set_dash(cairo, NULL, 0, 0);
        return;
    }
    g_autofree double *lengths = g_new(double, dashes->count);
    for (int i = 0; i < dashes->count; i++)
        lengths[i] = dashes->lengths[i] * scale;
    cairo_set_dash(cairo, lengths, dashes->count, dashes->offset * scale);
}

static void paint_shape(cairo_t *cairo, const Piece *piece) {
    const Mark *mark = piece->mark;
    const Paint *paint = &mark->paint;
    if (mark->kind == MARK_TEXT) {
        g_auto(Path) letters = {0};
        mark_outlines(mark, &letters);
        add_path(cairo, &letters, (PathStep){0}, letters.verb_count, piece->transform);
    } else {
        add_path(cairo, mark->path, piece->begin, piece->end_verb, piece->transform);
    }
    if (paint_fills(paint)) {
        set_coloring(cairo, fill_coloring(paint), piece->transform);
        set_fill_rule(cairo, paint);
        cairo_fill_preserve(cairo);
    }
    if (paint_strokes(paint)) {
        set_coloring(cairo, stroke_coloring(paint), piece->transform);
        set_line_style(cairo, paint, transform_scale(piece->transform));
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void paint_picture(const Painter *painter, cairo_t *cairo, const Piece *piece) {
    if (!piece->surface)
        return;
    Size size = piece->mark->picture->size;
    int width = cairo_image_surface_get_width(piece->surface);
    int height = cairo_image_surface_get_height(piece->surface);
    cairo_matrix_t matrix = matrix_then(piece->mark->placement, matrix_of(piece->transform));
    cairo_save(cairo);
    cairo_transform(cairo, &matrix);
    cairo_scale(cairo, size.width / width, size.height / height);
    cairo_set_source_surface(cairo, piece->surface, 0, 0);
    if (painter->is_for_vectors) {
        cairo_paint(cairo);
    } else {
        /* Otherwise the edge of an enlarged picture would fade. */
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_rectangle(cairo, 0, 0, width, height);
        cairo_fill(cairo);
    }
    cairo_restore(cairo);
}

static void paint_pieces(const Painter *painter, cairo_t *cairo, Box window, guint first, guint count);

static void paint_group(const Painter *painter, cairo_t *cairo, Box window, guint index) {
    const Piece *piece = piece_at(painter, index);
    const Mark *mark = piece->mark;
    cairo_save(cairo);
    if (mark->path) {
        add_path(cairo, mark->path, (PathStep){0}, mark->path->verb_count, piece->transform);
        set_fill_rule(cairo, &mark->paint);
        cairo_clip(cairo);
    }
    /* Unless the content is painted apart, Cairo's SVG repeats the clip for each piece. */
    bool repeats_clip = painter->is_for_vectors && mark->path && piece->inner_pieces > 1;
    bool is_painted_apart = mark->transparency > 0 || repeats_clip;
    if (is_painted_apart) {
        /* Cairo makes the group's surface as large as the clip. */
        Box box = piece->bounds;
        cairo_rectangle(cairo, floor(box.left), floor(box.top), ceil(box_width(box)) + 1,
                        ceil(box_height(box)) + 1);
        cairo_clip(cairo);
        cairo_push_group(cairo);
        cairo_reset_clip(cairo);
    }
    paint_pieces(painter, cairo, window, index + 1, piece->inner_pieces);
    if (is_painted_apart) {
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, 1 - mark->transparency);
    }
    cairo_restore(cairo);
}

static void paint_pieces(const Painter *painter, cairo_t *cairo, Box window, guint first, guint count) {
    for (guint i = first; i < first + count; i += 1 + piece_at(painter, i)->inner_pieces) {
        const Piece *piece = piece_at(painter, i);
        if (!box_overlaps(piece->bounds, window))
            continue;
        if (cancelled())
            return;
        if (piece->mark->kind == MARK_GROUP)
            paint_group(painter, cairo, window, i);
        else if (piece->mark->kind == MARK_PICTURE)
            paint_picture(painter, cairo, piece);
        else
            paint_shape(cairo, piece);
    }
}

void painter_paint(const Painter *painter, cairo_t *cairo, Box window) {
    paint_pieces(painter, cairo, window, 0, painter->pieces->len);
}

bool painter_paint_rows(const Painter *painter, uint8_t *memory, cairo_format_t format, int width, int top,
                        int rows) {
    int stride = cairo_format_stride_for_width(format, width);
    size_t pixel_size = format == CAIRO_FORMAT_A8 ? 1 : 4;
    bool succeeded = !painter->failed;
    for (int left = 0; left < width && succeeded; left += TILE_COLUMNS) {
        int columns = MIN(TILE_COLUMNS, width - left);
        cairo_surface_t *tile =
            cairo_image_surface_create_for_data(memory + left * pixel_size, format, columns, rows, stride);
        cairo_surface_set_device_offset(tile, -left, -top);
        cairo_t *cairo = cairo_create(tile);
        painter_paint(painter, cairo, (Box){left, top, left + columns, top + rows});
        succeeded = cairo_status(cairo) == CAIRO_STATUS_SUCCESS && !cancelled();
        cairo_destroy(cairo);
        cairo_surface_destroy(tile);
    }
    return succeeded;
}

void painter_report_failure(const Painter *painter, const char *what, Report *report) {
    if (cancelled())
        return;
    if (painter->failed)
        report_failure(report, "cannot draw the picture \"%s\"", painter->failed);
    else
        report_failure(report, "cannot draw %s: out of memory", what);
}

void raster_paint(Raster *raster, const Drawing *drawing, double scale) {
    cairo_surface_t *surface = raster_surface(raster);
    cairo_t *cairo = cairo_create(surface);
    g_auto(Painter) painter = painter_new(drawing, scale, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, raster->width, raster->height});
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
