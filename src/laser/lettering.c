#include "laser/lettering.h"

static int larger_first(const void *one, const void *other) {
    double a = fabs(ring_area(*(Line *const *)one));
    double b = fabs(ring_area(*(Line *const *)other));
    if (a == b)
        return 0;
    return a > b ? -1 : 1;
}

/* A font's contours may overlap. Those that run in the direction of the largest are ink, and the rest are
 * holes. */
static Region glyph_region(Geos *geos, const Glyph *glyph, Transform transform) {
    g_autoptr(Lines) rings = lines_of_path(&glyph->outline, transform);
    g_ptr_array_sort(rings, larger_first);
    Region ink = region_empty(geos);
    for (guint i = 0; i < rings->len; i++) {
        Lines one_ring = {.pdata = &rings->pdata[i], .len = 1};
        Region inside = region_within(geos, &one_ring);
        bool is_ink = ring_area(rings->pdata[i]) * ring_area(rings->pdata[0]) > 0;
        ink = is_ink ? region_union(ink, inside) : region_minus(ink, inside);
    }
    return ink;
}

Region lettering(Geos *geos, const Text *text, Box box) {
    Transform fit = transform_fit(glyphs_bounds(text->glyphs), box);
    Region ink = region_empty(geos);
    for (guint i = 0; i < text->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(text->glyphs, PlacedGlyph, i);
        Transform transform = transform_then(transform_new(1, placed.origin), fit);
        ink = region_union(ink, glyph_region(geos, placed.glyph, transform));
    }
    return ink;
}
