#include "image/patches.h"

#define LEAST_OPACITY 0.7
enum { BORDER = 3 };

static void set_path(cairo_t *cairo, const Path *path, bool even_odd) {
    cairo_new_path(cairo);
    cairo_set_fill_rule(cairo, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    for (PathStep step = {0}; path_next(path, &step);) {
        if (step.verb == PATH_MOVE)
            cairo_move_to(cairo, step.to.x, step.to.y);
        else if (step.verb == PATH_LINE)
            cairo_line_to(cairo, step.to.x, step.to.y);
        else if (step.verb == PATH_CURVE)
            cairo_curve_to(cairo, step.control[0].x, step.control[0].y, step.control[1].x, step.control[1].y,
                           step.to.x, step.to.y);
        else
            cairo_close_path(cairo);
    }
}

/* Makes a new patch the source. False if the colouring is too faint to be one. */
static bool begin_patch(PatchMap *map, cairo_t *cairo, Coloring coloring, double opacity) {
    Patch patch = {coloring.color};
    opacity *= 1 - coloring.transparency;
    double clearest = 0;
    for (int i = 0; coloring.gradient && i < coloring.gradient->stop_count; i++) {
        patch.color = color_mix(patch.color, coloring.gradient->stops[i].color, 1.0 / (i + 1));
        clearest = fmax(clearest, coloring.gradient->stops[i].transparency);
    }
    if (opacity * (1 - clearest) < LEAST_OPACITY)
        return false;
    Color number = RGB(map->patches->len);
    cairo_set_source_rgb(cairo, number.red / 255.0, number.green / 255.0, number.blue / 255.0);
    g_array_append_val(map->patches, patch);
    return true;
}

static void paint_shape(PatchMap *map, cairo_t *cairo, const Mark *mark, double opacity) {
    const Paint *paint = &mark->paint;
    set_path(cairo, mark->path, paint->even_odd);
    if (paint_fills(paint) && begin_patch(map, cairo, fill_coloring(paint), opacity))
        cairo_fill_preserve(cairo);
    cairo_set_line_width(cairo, paint->width);
    if (paint_strokes(paint) && begin_patch(map, cairo, stroke_coloring(paint), opacity))
        cairo_stroke(cairo);
}

static bool paint_marks(PatchMap *map, cairo_t *cairo, const Drawing *drawing, double opacity) {
    bool is_all_paths = true;
    for (guint i = 0; is_all_paths && i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        cairo_matrix_t matrix = matrix_of(mark->transform);
        cairo_save(cairo);
        cairo_transform(cairo, &matrix);
        if (mark->kind == MARK_GROUP && mark->path) {
            set_path(cairo, mark->path, mark->paint.even_odd);
            cairo_clip(cairo);
        }
        if (mark->kind == MARK_GROUP)
            is_all_paths = paint_marks(map, cairo, mark->group, opacity * (1 - mark->transparency));
        else if (mark->kind == MARK_PATH)
            paint_shape(map, cairo, mark, opacity);
        else
            is_all_paths = false;
        cairo_restore(cairo);
    }
    return is_all_paths;
}

static void measure_patches(PatchMap *map) {
    int width = map->numbers->width;
    for (int pixel = width; pixel < width * (map->numbers->height - 1); pixel++) {
        uint32_t number = patch_number(map, pixel);
        if (number == NO_PATCH)
            continue;
        Patch *patch = patch_numbered(map, number);
        patch->area++;
        patch->perimeter +=
            (patch_number(map, pixel - 1) != number) + (patch_number(map, pixel + 1) != number) +
            (patch_number(map, pixel - width) != number) + (patch_number(map, pixel + width) != number);
    }
}

bool patch_map_make(PatchMap *map, const Drawing *picture, int longer_side) {
    double scale = longer_side / fmax(picture->size.width, picture->size.height);
    int width = (int)ceil(picture->size.width * scale);
    int height = (int)ceil(picture->size.height * scale);
    *map = (PatchMap){raster_new(width + 2 * BORDER, height + 2 * BORDER, NULL),
                      g_array_new(FALSE, TRUE, sizeof(Patch)),
                      transform_new(1 / scale, (Point){-BORDER / scale, -BORDER / scale})};
    g_array_set_size(map->patches, NO_PATCH + 1);

    cairo_surface_t *surface = raster_surface(map->numbers);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE); /* a blend of two numbers would be a third */
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_rectangle(cairo, BORDER, BORDER, width, height);
    cairo_clip(cairo);
    cairo_translate(cairo, BORDER, BORDER);
    cairo_scale(cairo, scale, scale);
    bool is_all_paths = paint_marks(map, cairo, picture, 1);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    measure_patches(map);
    return is_all_paths;
}

void patch_map_clear(PatchMap *map) {
    raster_unref(map->numbers);
    g_clear_pointer(&map->patches, g_array_unref);
}
