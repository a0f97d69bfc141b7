#include "draw/drawing.h"

#include "base/random.h"

#include <string.h>

static Path *share_contents(Path *path) {
    Path *shared = g_atomic_rc_box_dup(sizeof *path, path);
    *path = (Path){0};
    return shared;
}

static void clear_path(void *path) {
    path_clear(path);
}

static void mark_clear(void *data) {
    Mark *mark = data;
    paint_clear(&mark->paint);
    if (mark->path)
        g_atomic_rc_box_release_full(mark->path, clear_path);
    if (mark->glyphs)
        g_array_unref(mark->glyphs);
    picture_unref(mark->picture);
    drawing_free(mark->group);
}

Drawing *drawing_new(Size size) {
    Drawing *drawing = g_atomic_rc_box_new(Drawing);
    *drawing = (Drawing){size, g_array_new(FALSE, FALSE, sizeof(Mark))};
    g_array_set_clear_func(drawing->marks, mark_clear);
    return drawing;
}

static void drawing_clear(void *drawing) {
    g_array_unref(((Drawing *)drawing)->marks);
    drawing_free(((Drawing *)drawing)->line_art);
}

void drawing_free(Drawing *drawing) {
    if (drawing)
        g_atomic_rc_box_release_full(drawing, drawing_clear);
}

static bool is_visible(const Paint *paint) {
    return paint_fills(paint) || paint_strokes(paint);
}

void drawing_add_path(Drawing *drawing, Path *path, Paint paint, Transform transform) {
    if (path->verb_count == 0 || !is_visible(&paint)) {
        path_clear(path);
        return;
    }
    Mark mark = {MARK_PATH, paint_copy(&paint), transform, .path = share_contents(path)};
    g_array_append_val(drawing->marks, mark);
}

void drawing_add_box(Drawing *drawing, Box box, double corner_radius, Paint paint) {
    Path path = {0};
    path_box(&path, box, corner_radius);
    paint.square = corner_radius == 0;
    drawing_add_path(drawing, &path, paint, IDENTITY);
}

void drawing_add_line(Drawing *drawing, Point from, Point to, Paint paint) {
    Path path = {0};
    path_segment(&path, from, to);
    drawing_add_path(drawing, &path, paint, IDENTITY);
}

void drawing_add_glyphs(Drawing *drawing, GArray *glyphs, Paint paint, Transform transform) {
    if (glyphs->len == 0 || !is_visible(&paint))
        return;
    Mark mark = {MARK_TEXT, paint_copy(&paint), transform, .glyphs = g_array_ref(glyphs)};
    g_array_append_val(drawing->marks, mark);
}

void drawing_add_picture(Drawing *drawing, Picture *picture, Role role, cairo_matrix_t placement) {
    cairo_matrix_t inverse = placement;
    if (cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS)
        return; /* it is squashed to a line */
    Mark mark = {MARK_PICTURE, {role}, IDENTITY, .picture = picture_ref(picture), .placement = placement};
    g_array_append_val(drawing->marks, mark);
}

void drawing_add_group(Drawing *drawing, Drawing *content, Grouping grouping, Transform transform) {
    Mark mark = {MARK_GROUP,
                 {grouping.role, .even_odd = grouping.even_odd},
                 transform,
                 .path = grouping.clip ? share_contents(grouping.clip) : NULL,
                 .group = g_atomic_rc_box_acquire(content),
                 .transparency = grouping.transparency,
                 .is_mirror_image = grouping.is_mirror_image};
    bool is_clipped_away = mark.path && mark.path->verb_count == 0;
    if (content->marks->len == 0 || is_clipped_away)
        mark_clear(&mark);
    else
        g_array_append_val(drawing->marks, mark);
}

Mark *drawing_add_mark(Drawing *drawing, const Mark *mark) {
    Mark copy = *mark;
    copy.paint = paint_copy(&mark->paint);
    if (copy.path)
        g_atomic_rc_box_acquire(copy.path);
    if (copy.glyphs)
        g_array_ref(copy.glyphs);
    if (copy.picture)
        picture_ref(copy.picture);
    if (copy.group)
        g_atomic_rc_box_acquire(copy.group);
    g_array_append_val(drawing->marks, copy);
    return drawing_mark(drawing, drawing->marks->len - 1);
}

void drawing_place(Drawing *drawing, const Drawing *other, Transform transform) {
    for (guint i = 0; i < other->marks->len; i++) {
        Mark *copy = drawing_add_mark(drawing, drawing_mark(other, i));
        copy->transform = transform_then(copy->transform, transform);
    }
}

void drawing_send_back(Drawing *drawing, guint first, Box clip) {
    for (guint i = first; i < drawing->marks->len; i++) {
        Mark *mark = drawing_mark(drawing, i);
        Drawing *content = drawing_new(drawing->size);
        g_array_append_val(content->marks, *mark);
        Path frame = {0};
        path_box(&frame, clip, 0);
        *mark = (Mark){MARK_GROUP, {ROLE_BACKGROUND}, IDENTITY, share_contents(&frame), .group = content};
    }
}

void drawing_transform(Drawing *drawing, Transform transform) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark *mark = drawing_mark(drawing, i);
        mark->transform = transform_then(mark->transform, transform);
    }
}

void mark_set_group(Mark *mark, Drawing *content) {
    drawing_free(mark->group);
    mark->group = content;
}

Box glyphs_bounds(const GArray *glyphs) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(glyphs, PlacedGlyph, i);
        box = box_union(box, transform_box(transform_new(1, placed.origin), placed.glyph->bounds));
    }
    return box;
}

static Box picture_bounds(const Mark *mark) {
    Size size = mark->picture->size;
    Point corners[] = {{0, 0}, {size.width, 0}, {0, size.height}, {size.width, size.height}};
    Box box = EMPTY_BOX;
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        cairo_matrix_transform_point(&mark->placement, &corners[i].x, &corners[i].y);
        box = box_include(box, corners[i]);
    }
    return box;
}

static Box clipped(const Mark *group, Box box) {
    if (group->path)
        box = box_intersection(box, path_bounds(group->path));
    return transform_box(group->transform, box);
}

/* Of a path or a text, in its own units, with a stroke reaching so many half widths from its middle. */
static Box shape_bounds(const Mark *mark, double overhang) {
    Box box = mark->kind == MARK_TEXT ? glyphs_bounds(mark->glyphs) : path_bounds(mark->path);
    return paint_strokes(&mark->paint) ? box_grow(box, overhang * mark->paint.width / 2) : box;
}

Box mark_bounds(const Mark *mark) {
    if (mark->kind == MARK_GROUP)
        return clipped(mark, drawing_bounds(mark->group));
    Box box = mark->kind == MARK_PICTURE ? picture_bounds(mark) : shape_bounds(mark, 1);
    return transform_box(mark->transform, box);
}

Box mark_reach(const Mark *mark) {
    if (mark->kind == MARK_GROUP)
        return clipped(mark, drawing_reach(mark->group));
    if (mark->kind == MARK_PICTURE)
        return mark_bounds(mark);
    double corner = mark->paint.join == JOIN_MITER ? paint_miter_limit(&mark->paint) : 1;
    Box box = shape_bounds(mark, fmax(G_SQRT2, corner));
    if (box_is_empty(box))
        return box;
    double slack = fmax(box_width(box), box_height(box)) / 200; /* a curve's bounds are only sampled */
    return transform_box(mark->transform, box_grow(box, slack));
}

Box drawing_bounds(const Drawing *drawing) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < drawing->marks->len; i++)
        box = box_union(box, mark_bounds(drawing_mark(drawing, i)));
    return box;
}

Box drawing_reach(const Drawing *drawing) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < drawing->marks->len; i++)
        box = box_union(box, mark_reach(drawing_mark(drawing, i)));
    return box;
}

bool mark_has_transparency(const Mark *mark) {
    if (mark->kind == MARK_PICTURE)
        return mark->picture->has_alpha;
    if (mark->kind == MARK_GROUP)
        return mark->transparency > 0 || drawing_has_transparency(mark->group);
    return !coloring_is_opaque(fill_coloring(&mark->paint)) ||
           !coloring_is_opaque(stroke_coloring(&mark->paint));
}

bool drawing_has_transparency(const Drawing *drawing) {
    for (guint i = 0; i < drawing->marks->len; i++)
        if (mark_has_transparency(drawing_mark(drawing, i)))
            return true;
    return false;
}

bool mark_is_flat(const Mark *mark) {
    if (mark->kind == MARK_GROUP)
        return mark->transparency <= 0;
    bool has_gradient = mark->paint.fill_gradient || mark->paint.stroke_gradient;
    return mark->kind != MARK_PICTURE && !has_gradient && !mark_has_transparency(mark);
}

#define HASH(hash, value) hash_bytes(hash, &(value), sizeof(value))

static uint64_t hash_path(uint64_t hash, const Path *path) {
    hash = hash_bytes(hash, path->verbs, path->verb_count);
    return hash_bytes(hash, path->points, path->point_count * sizeof *path->points);
}

static uint64_t hash_coloring(uint64_t hash, Coloring coloring) {
    hash = HASH(HASH(hash, coloring.color), coloring.transparency);
    const Gradient *gradient = coloring.gradient;
    if (!gradient)
        return hash;
    double shape[] = {gradient->is_radial, gradient->from.x,      gradient->from.y,   gradient->to.x,
                      gradient->to.y,      gradient->from_radius, gradient->to_radius};
    hash = HASH(HASH(hash, shape), gradient->matrix);
    for (int i = 0; i < gradient->stop_count; i++) {
        GradientStop stop = gradient->stops[i];
        double numbers[] = {stop.offset, color_hex(stop.color), stop.transparency};
        hash = HASH(hash, numbers);
    }
    return hash;
}

static uint64_t hash_paint(uint64_t hash, const Paint *paint) {
    double numbers[] = {paint->width, paint->even_odd, paint->cap, paint->join, paint->miter_limit};
    hash = HASH(hash, numbers);
    hash = hash_coloring(hash, fill_coloring(paint));
    hash = hash_coloring(hash, stroke_coloring(paint));
    if (!paint->dashes)
        return hash;
    hash = HASH(hash, paint->dashes->offset);
    return hash_bytes(hash, paint->dashes->lengths, (size_t)paint->dashes->count * sizeof(double));
}

uint64_t mark_hash(uint64_t hash, const Mark *mark) {
    hash = hash_paint(hash, &mark->paint);
    hash = HASH(HASH(hash, mark->transform), mark->transparency);
    if (mark->path)
        hash = hash_path(hash, mark->path);
    if (mark->picture)
        hash = HASH(HASH(hash, mark->picture->hash), mark->placement);
    for (guint i = 0; mark->glyphs && i < mark->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(mark->glyphs, PlacedGlyph, i);
        hash = hash_path(HASH(hash, placed.origin), &placed.glyph->outline);
        hash = hash_bytes(hash, placed.glyph->text, strlen(placed.glyph->text));
    }
    for (guint i = 0; mark->group && i < mark->group->marks->len; i++)
        hash = mark_hash(hash, drawing_mark(mark->group, i));
    return HASH(hash, mark->kind);
}

void mark_outlines(const Mark *mark, Path *path) {
    for (guint i = 0; i < mark->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(mark->glyphs, PlacedGlyph, i);
        path_append(path, &placed.glyph->outline, transform_new(1, placed.origin));
    }
}
