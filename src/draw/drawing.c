#include "draw/drawing.h"

Raster *raster_new(int width, int height, const char *name) {
    Raster *raster = g_atomic_rc_box_new(Raster);
    *raster = (Raster){width, height, g_new0(uint32_t, (size_t)width * height), 0, g_strdup(name)};
    return raster;
}

static void raster_clear(void *data) {
    Raster *raster = data;
    g_free(raster->pixels);
    g_free(raster->name);
}

void raster_unref(Raster *raster) {
    if (raster)
        g_atomic_rc_box_release_full(raster, raster_clear);
}

static void mark_clear(void *data) {
    Mark *mark = data;
    path_clear(&mark->path);
    if (mark->glyphs)
        g_array_unref(mark->glyphs);
    raster_unref(mark->raster);
}

Drawing *drawing_new(Size size) {
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){size, g_array_new(FALSE, FALSE, sizeof(Mark))};
    g_array_set_clear_func(drawing->marks, mark_clear);
    return drawing;
}

void drawing_free(Drawing *drawing) {
    if (drawing)
        g_array_unref(drawing->marks);
    g_free(drawing);
}

void drawing_add_path(Drawing *drawing, Path *path, Paint paint, Transform transform) {
    if (path->verb_count == 0 || !(paint.fill.set || paint.stroke.set)) {
        path_clear(path);
        return;
    }
    Mark mark = {MARK_PATH, paint, transform, .path = *path};
    g_array_append_val(drawing->marks, mark);
    *path = (Path){0};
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
    if (glyphs->len == 0 || !(paint.fill.set || paint.stroke.set))
        return;
    Mark mark = {MARK_TEXT, paint, transform, .glyphs = g_array_ref(glyphs)};
    g_array_append_val(drawing->marks, mark);
}

void drawing_add_raster(Drawing *drawing, Raster *raster, Role role, Transform transform) {
    Mark mark = {MARK_RASTER, {.role = role}, transform, .raster = g_atomic_rc_box_acquire(raster)};
    g_array_append_val(drawing->marks, mark);
}

void drawing_place(Drawing *drawing, const Drawing *other, Transform transform) {
    for (guint i = 0; i < other->marks->len; i++) {
        const Mark *mark = drawing_mark(other, i);
        Transform placed = transform_then(mark->transform, transform);
        if (mark->kind == MARK_TEXT) {
            drawing_add_glyphs(drawing, mark->glyphs, mark->paint, placed);
        } else if (mark->kind == MARK_RASTER) {
            drawing_add_raster(drawing, mark->raster, mark->paint.role, placed);
        } else {
            Path path = {0};
            path_append(&path, &mark->path, IDENTITY);
            drawing_add_path(drawing, &path, mark->paint, placed);
        }
        if (mark_is_clipped(mark))
            drawing_mark(drawing, drawing->marks->len - 1)->clip = transform_box(transform, mark->clip);
    }
}

void drawing_send_back(Drawing *drawing, guint first, Box clip) {
    for (guint i = first; i < drawing->marks->len; i++) {
        drawing_mark(drawing, i)->paint.role = ROLE_BACKGROUND;
        drawing_mark(drawing, i)->clip = clip;
    }
}

void drawing_transform(Drawing *drawing, Transform transform) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark *mark = drawing_mark(drawing, i);
        mark->transform = transform_then(mark->transform, transform);
        mark->clip = transform_box(transform, mark->clip);
    }
}

Box glyphs_bounds(const GArray *glyphs) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(glyphs, PlacedGlyph, i);
        box = box_union(box, transform_box(transform_new(1, placed.origin), placed.glyph->bounds));
    }
    return box;
}

Box mark_bounds(const Mark *mark) {
    Box box = mark->raster   ? (Box){0, 0, mark->raster->width, mark->raster->height}
              : mark->glyphs ? glyphs_bounds(mark->glyphs)
                             : path_bounds(&mark->path);
    return transform_box(mark->transform, box_grow(box, mark->paint.stroke.set ? mark->paint.width / 2 : 0));
}

Box drawing_bounds(const Drawing *drawing) {
    Box box = EMPTY_BOX;
    for (guint i = 0; i < drawing->marks->len; i++)
        box = box_union(box, mark_bounds(drawing_mark(drawing, i)));
    return box;
}

void mark_outlines(const Mark *mark, Path *path) {
    for (guint i = 0; i < mark->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(mark->glyphs, PlacedGlyph, i);
        path_append(path, &placed.glyph->outline, transform_new(1, placed.origin));
    }
}
