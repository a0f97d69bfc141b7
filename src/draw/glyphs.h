/* Turns what Pango has shaped into Glyphs, making each outline once. */
#pragma once

#include <pango/pango.h>

#include "base/report.h"
#include "draw/drawing.h"

typedef struct GlyphCache GlyphCache;
GlyphCache *glyph_cache_new(void);
void glyph_cache_free(GlyphCache *cache);

/* Appends the PlacedGlyphs of a run of `words`, and moves the pen past them. The cache owns their Glyphs. */
void glyph_cache_place_run(GlyphCache *cache, const PangoGlyphItem *run, const char *words, bool is_spaced,
                           Point *pen, GArray *placed_glyphs);
/* Reports the characters that no font could draw, and forgets them. */
void glyph_cache_report_missing(GlyphCache *cache, Report *report);
