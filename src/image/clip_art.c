#include "image/clip_art.h"

#include "draw/mirror.h"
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

Drawing *clip_art_mirrored(const Drawing *clip_art) {
    return drawing_mirrored(clip_art, clip_art->size.width);
}

/* The group that is all of the picture, or NULL if that has no line art. */
static const Mark *outlined_group(const Drawing *clip_art) {
    const Mark *whole = clip_art->marks->len ? drawing_mark(clip_art, 0) : NULL;
    return whole && whole->group->line_art ? whole : NULL;
}

/* These are in the units of the picture's own group, so that a PDF has one copy for all sizes and both ways.
 */
static Drawing *halo_of(const Mark *whole, double share) {
    Drawing *halo = drawing_new(whole->group->size);
    Mark *outline = drawing_add_mark(halo, line_art_outline(whole->group->line_art));
    Size size = whole->group->size;
    outline->paint.stroke = WHITE;
    outline->paint.width = 2 * share * sqrt(size.width * size.height) / transform_scale(outline->transform);
    return halo;
}

static Drawing *heavy_outline_of(const Mark *whole) {
    Drawing *heavy = drawing_new(whole->group->size);
    const Mark *outline = line_art_outline(whole->group->line_art);
    Paint *gap = &drawing_add_mark(heavy, outline)->paint;
    gap->stroke = WHITE;
    gap->width = GAP_WEIGHT;
    drawing_add_mark(heavy, outline)->paint.width = HEAVY_WEIGHT;
    return heavy;
}

static void add_in_place_of(Drawing *drawing, const Mark *whole, Drawing *edge, Transform transform) {
    Grouping grouping = {ROLE_MARKER, .is_mirror_image = whole->is_mirror_image};
    drawing_add_group(drawing, edge, grouping, transform_then(whole->transform, transform));
}

void clip_art_add_halo(Drawing *drawing, const Drawing *clip_art, Transform transform, double share) {
    const Mark *whole = outlined_group(clip_art);
    if (!whole)
        return;
    g_autoptr(Drawing) halo = halo_of(whole, share);
    add_in_place_of(drawing, whole, halo, transform);
}

void clip_art_add_emphasis(Drawing *drawing, const Drawing *clip_art, Transform transform, double share) {
    const Mark *whole = outlined_group(clip_art);
    if (!whole)
        return;
    g_autoptr(Drawing) halo = halo_of(whole, share);
    halo->line_art = heavy_outline_of(whole);
    add_in_place_of(drawing, whole, halo, transform);
}
