#include "image/blending.h"

#define FAINTEST_ON_PAPER 0.5 /* a fainter shape is left out where nothing lies under it */

static Color tinted(Color color, Color tint, double transparency) {
    return color_mix(tint, color, transparency);
}

static void tint_ink(Color *color, Gradient **gradient, Coloring tint) {
    if (*gradient ? tint.gradient != NULL : !color->set)
        return;
    if (!*gradient && !tint.gradient) {
        *color = tinted(*color, tint.color, tint.transparency);
        return;
    }
    Gradient *blend = gradient_copy(*gradient ? *gradient : tint.gradient);
    for (GradientStop *stop = blend->stops; stop < blend->stops + blend->stop_count; stop++) {
        double transparency = 1 - (1 - tint.transparency) * (1 - stop->transparency);
        stop->color = *gradient ? tinted(stop->color, tint.color, transparency)
                                : tinted(*color, stop->color, transparency);
        stop->transparency = 0;
    }
    gradient_unref(*gradient);
    *gradient = blend;
}

static void add_tinted(Drawing *out, const Drawing *under, Coloring tint, Box within) {
    for (guint i = 0; i < under->marks->len; i++) {
        const Mark *mark = drawing_mark(under, i);
        if (!box_overlaps(mark_bounds(mark), within))
            continue;
        Mark *copy = drawing_add_mark(out, mark);
        if (mark->kind == MARK_GROUP) {
            mark_set_group(copy, drawing_new(under->size));
            add_tinted(copy->group, mark->group, tint, within);
        }
        tint_ink(&copy->paint.fill, &copy->paint.fill_gradient, tint);
        tint_ink(&copy->paint.stroke, &copy->paint.stroke_gradient, tint);
    }
}

static bool shows_on_paper(Coloring coloring) {
    double opacity = 1 - coloring.transparency;
    for (int i = 0; coloring.gradient && i < coloring.gradient->stop_count; i++)
        opacity = fmin(opacity, 1 - coloring.gradient->stops[i].transparency);
    return opacity >= FAINTEST_ON_PAPER;
}

static void add_on_paper(Drawing *out, const Mark *mark, Coloring coloring, bool as_stroke) {
    Paint *paint = &drawing_add_mark(out, mark)->paint;
    g_clear_pointer(&paint->fill_gradient, gradient_unref);
    g_clear_pointer(&paint->stroke_gradient, gradient_unref);
    paint->fill_transparency = 0;
    paint->stroke_transparency = 0;
    paint->fill = as_stroke ? NO_COLOR : WHITE;
    paint->stroke = as_stroke ? WHITE : NO_COLOR;
    tint_ink(&paint->fill, &paint->fill_gradient, coloring);
    tint_ink(&paint->stroke, &paint->stroke_gradient, coloring);
}

static Coloring faded(Coloring coloring, double opacity) {
    coloring.transparency = 1 - opacity * (1 - coloring.transparency);
    return coloring;
}

static void add_see_through(Drawing *out, const Mark *mark, double opacity, const Drawing *under) {
    Coloring fill = faded(fill_coloring(&mark->paint), opacity);
    Coloring stroke = faded(stroke_coloring(&mark->paint), opacity);
    if (paint_fills(&mark->paint)) {
        g_autoptr(Drawing) content = drawing_new(out->size);
        if (shows_on_paper(fill))
            add_on_paper(content, mark, fill, false);
        add_tinted(content, under, fill, mark_bounds(mark));
        Path clip = {0};
        path_append(&clip, mark->path, mark->transform);
        drawing_add_group(out, content, (Grouping){mark->paint.role, 0, &clip, mark->paint.even_odd},
                          IDENTITY);
    }
    if (paint_strokes(&mark->paint) && shows_on_paper(stroke))
        add_on_paper(out, mark, stroke, true);
}

static void add_group_of(Drawing *out, const Mark *group, Drawing *content) {
    Mark *copy = drawing_add_mark(out, group);
    copy->transparency = 0;
    mark_set_group(copy, content);
}

/* Adds the drawing's opaque marks to `solid`, which begins with those that lie under it. */
static Drawing *blend(const Drawing *drawing, double opacity, Drawing *solid) {
    Drawing *out = drawing_new(drawing->size);
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (opacity >= 1 && !mark_has_transparency(mark)) {
            drawing_add_mark(out, mark);
            drawing_add_mark(solid, mark);
        } else if (mark->kind == MARK_GROUP) {
            Drawing *within = drawing_new(drawing->size);
            drawing_place(within, solid, IDENTITY);
            add_group_of(out, mark, blend(mark->group, opacity * (1 - mark->transparency), within));
            g_array_remove_range(within->marks, 0, solid->marks->len);
            add_group_of(solid, mark, within);
        } else {
            add_see_through(out, mark, opacity, solid);
        }
    }
    return out;
}

Drawing *drawing_blended(const Drawing *drawing) {
    g_autoptr(Drawing) solid = drawing_new(drawing->size);
    return blend(drawing, 1, solid);
}
