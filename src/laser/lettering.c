#include "laser/lettering.h"

#include "base/cancel.h"
#include "laser/single_stroke.h"

#define OUTLINE_TOLERANCE 0.1 /* in glyph units, on the way to single strokes */

static int larger_first(const void *one, const void *other) {
    double a = fabs(ring_area(*(Line *const *)one));
    double b = fabs(ring_area(*(Line *const *)other));
    if (a == b)
        return 0;
    return a > b ? -1 : 1;
}

/* A font's contours may overlap. Those that run in the direction of the largest are ink, and the rest are
 * holes. */
static Region glyph_region(Geos *geos, const Path *outline, Transform transform) {
    g_autoptr(Lines) rings = lines_of_path(outline, transform);
    g_ptr_array_sort(rings, larger_first);
    Region ink = region_empty(geos);
    for (guint i = 0; i < rings->len; i++) {
        Region inside = region_wound(geos, rings->pdata[i]);
        bool is_ink = ring_area(rings->pdata[i]) * ring_area(rings->pdata[0]) > 0;
        ink = is_ink ? region_union(ink, inside) : region_minus(ink, inside);
    }
    return ink;
}

Region lettering(Geos *geos, const Text *text, Transform fit) {
    Region ink = region_empty(geos);
    for (guint i = 0; i < text->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(text->glyphs, PlacedGlyph, i);
        Transform transform = transform_then(transform_new(1, placed.origin), fit);
        ink = region_union(ink, glyph_region(geos, &placed.glyph->outline, transform));
    }
    return ink;
}

/* Letters that touch, as in Arabic, are traced as one, so that their strokes join. */
Lines *lettering_strokes(Geos *geos, const Text *text, Transform fit) {
    g_auto(Path) strokes = {0};
    Region touching = region_empty(geos);
    for (guint i = 0; i < text->glyphs->len && !cancelled(); i++) {
        PlacedGlyph placed = g_array_index(text->glyphs, PlacedGlyph, i);
        g_auto(Path) outline = {0};
        path_flatten(&outline, &placed.glyph->outline, OUTLINE_TOLERANCE);
        Region ink = glyph_region(geos, &outline, transform_new(1, placed.origin));
        Region together = region_union(touching, ink);
        bool touches = region_pieces(together) < region_pieces(touching) + region_pieces(ink);
        if (!touches)
            single_stroke_trace(touching, &strokes);
        touching = touches ? together : ink;
    }
    single_stroke_trace(touching, &strokes);
    g_autoptr(Lines) lines = lines_of_path(&strokes, fit);
    return lines_join(lines);
}
