#include "draw/mirror.h"

static const cairo_matrix_t MIRROR = {.xx = -1, .yy = 1};

static Path mirrored_path(const Path *path) {
    Path mirrored = {0};
    path_append(&mirrored, path, IDENTITY);
    for (size_t i = 0; i < mirrored.point_count; i++)
        mirrored.points[i][0] *= -1;
    return mirrored;
}

static void mirror_gradient(Gradient **gradient) {
    if (!*gradient)
        return;
    Gradient *mirrored = gradient_copy(*gradient);
    mirrored->matrix = matrix_then(mirrored->matrix, MIRROR);
    gradient_unref(*gradient);
    *gradient = mirrored;
}

/* A Transform cannot mirror, so each mark is mirrored in its own units. */
Drawing *drawing_mirrored(const Drawing *drawing, double shift) {
    Drawing *mirrored = drawing_new(drawing->size);
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        Transform transform = mark->transform;
        transform.axis.y *= -1;
        transform.shift.x = shift - transform.shift.x;
        g_auto(Path) path = mark->path ? mirrored_path(mark->path) : (Path){0};
        if (mark->kind == MARK_GROUP) {
            g_autoptr(Drawing) content = drawing_mirrored(mark->group, 0);
            Grouping grouping = {mark->paint.role, mark->transparency, mark->path ? &path : NULL,
                                 mark->paint.even_odd, .is_mirror_image = !mark->is_mirror_image};
            drawing_add_group(mirrored, content, grouping, transform);
        } else if (mark->kind == MARK_PICTURE) {
            drawing_add_picture(mirrored, mark->picture, mark->paint.role,
                                matrix_then(matrix_then(mark->placement, MIRROR), matrix_of(transform)));
        } else {
            Paint paint = paint_copy(&mark->paint);
            mirror_gradient(&paint.fill_gradient);
            mirror_gradient(&paint.stroke_gradient);
            drawing_add_path(mirrored, &path, paint, transform);
            paint_clear(&paint);
        }
    }
    if (drawing->line_art)
        mirrored->line_art = drawing_mirrored(drawing->line_art, shift);
    return mirrored;
}
