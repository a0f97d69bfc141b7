#include "image/clip_art.h"

#include "image/line_art.h"
#include "image/svg_groups.h"

/* As multiples of the usual line in line art. The picture covers the inner half of each. */
#define HEAVY_WEIGHT 4.0
#define GAP_WEIGHT 12.0

Drawing *clip_art_new(const Drawing *picture) {
    Drawing *clip_art = drawing_new(picture->size);
    drawing_place(clip_art, picture, IDENTITY);
    clip_art->line_art = line_art_of(picture);
    svg_make_group(&clip_art, (Grouping){0});
    return clip_art;
}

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

/* A Transform cannot mirror, so each mark is mirrored in its own units. `shift` then moves them all across.
 */
static Drawing *mirrored_drawing(const Drawing *drawing, double shift) {
    Drawing *mirrored = drawing_new(drawing->size);
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        Transform transform = mark->transform;
        transform.axis.y *= -1;
        transform.shift.x = shift - transform.shift.x;
        g_auto(Path) path = mark->path ? mirrored_path(mark->path) : (Path){0};
        if (mark->kind == MARK_GROUP) {
            g_autoptr(Drawing) content = mirrored_drawing(mark->group, 0);
            Grouping grouping = {mark->paint.role, mark->transparency, mark->path ? &path : NULL,
                                 mark->paint.even_odd};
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
        mirrored->line_art = mirrored_drawing(drawing->line_art, shift);
    return mirrored;
}

Drawing *clip_art_mirrored(const Drawing *clip_art) {
    return mirrored_drawing(clip_art, clip_art->size.width);
}

/* The group that is all of the picture, or NULL if that has no line art. */
static const Mark *outlined_group(const Drawing *clip_art) {
    const Mark *whole = clip_art->marks->len ? drawing_mark(clip_art, 0) : NULL;
    return whole && whole->group->line_art ? whole : NULL;
}

void clip_art_add_halo(Drawing *drawing, const Drawing *clip_art, Transform transform, double width) {
    const Mark *whole = outlined_group(clip_art);
    if (!whole)
        return;
    const Mark *outline = line_art_outline(whole->group->line_art);
    Mark *halo = drawing_add_mark(drawing, outline);
    halo->transform = transform_then(transform_then(outline->transform, whole->transform), transform);
    halo->paint.stroke = WHITE;
    halo->paint.width = 2 * width / transform_scale(halo->transform);
}

void clip_art_add_emphasis(Drawing *drawing, const Drawing *clip_art, Transform transform, double width) {
    const Mark *whole = outlined_group(clip_art);
    if (!whole)
        return;
    g_autoptr(Drawing) edge = drawing_new(clip_art->size);
    clip_art_add_halo(edge, clip_art, IDENTITY, width / transform_scale(transform));
    Mark outline = *line_art_outline(whole->group->line_art);
    outline.transform = transform_then(outline.transform, whole->transform);
    edge->line_art = drawing_new(clip_art->size);
    Paint *gap = &drawing_add_mark(edge->line_art, &outline)->paint;
    gap->stroke = WHITE;
    gap->width = GAP_WEIGHT;
    drawing_add_mark(edge->line_art, &outline)->paint.width = HEAVY_WEIGHT;
    drawing_add_group(drawing, edge, (Grouping){ROLE_MARKER}, transform);
}
