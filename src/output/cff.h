/* Outlines as a font in the Compact Font Format, which a PDF calls Type1C. */
#pragma once

#include "base/path.h"

#define CFF_GLYPH_NAME "g%u" /* by its code */

typedef struct {
    const Path *outline; /* 1,000 units to the em, with y downward; or NULL for a blank */
    int advance;
} CffGlyph;

/* From 1 to 256 glyphs, whose codes are their indexes. The bounds of them all have y upward. */
GBytes *cff_encode(const char *name, const CffGlyph *glyphs, guint count, Box bounds);
