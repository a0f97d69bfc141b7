#include "laser/lettering.h"

static int larger_first(const void *one, const void *other) {
    double a = fabs(ring_area(*(Line *const *)one)), b = fabs(ring_area(*(Line *const *)other));
    return (a < b) - (a > b);
}

/* A font's contours may overlap. Those that run the way of the largest are ink, and the rest are holes. */
static Region glyph_region(Geos *geos, const Glyph *glyph, Transform transform) {
    g_autoptr(Lines) rings = lines_of_path(&glyph->outline, transform);
    g_ptr_array_sort(rings, larger_first);
    Region ink = region_empty(geos);
    for (guint i = 0; i < rings->len; i++) {
        Region inside = region_within(geos, &(Lines){rings->pdata + i, 1});
        bool adds = ring_area(rings->pdata[i]) * ring_area(rings->pdata[0]) > 0;
        ink = (adds ? region_union : region_minus)(ink, inside);
    }
    return ink;
}

Region lettering(Geos *geos, const Text *text, Box box) {
    Transform fit = transform_fit(glyphs_bounds(text->glyphs), box);
    Region ink = region_empty(geos);
    for (guint i = 0; i < text->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(text->glyphs, PlacedGlyph, i);
        ink = region_union(
            ink, glyph_region(geos, placed.glyph, transform_then(transform_new(1, placed.origin), fit)));
    }
    return ink;
}
