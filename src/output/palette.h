/* A drawing in a few flat colours needs only those, and the blends between them at its edges. */
#pragma once

#include "draw/drawing.h"

enum { PALETTE_SIZE = 256, PALETTE_CACHE_BITS = 12 };

typedef struct {
    Color colors[PALETTE_SIZE];
    int count;
    uint32_t cache[1 << PALETTE_CACHE_BITS]; /* a pixel, with its index in the top byte */
} Palette;

/* Adds this many blends between each two of its colours, and makes it ready for use. */
void palette_blend(Palette *palette, int blends);
/* False if the drawing has too many colours, or any that is not flat. */
bool palette_of(const Drawing *drawing, Palette *palette);
/* Finds the index of each pixel. Unless `above` is NULL, `indexes` must hold those of that row, and only the
 * pixels that differ from it are looked up. */
void palette_map_row(Palette *palette, const uint32_t *row, const uint32_t *above, int width,
                     uint8_t *indexes);
