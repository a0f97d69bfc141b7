#include "output/palette.h"

#include <string.h>

enum { MOST_FLAT_COLORS = 6, STRETCH = 16 };
#define RGB_BITS 0xffffffU

static bool add_flat(Palette *palette, Color color) {
    for (int i = 0; i < palette->count; i++)
        color.set &= !color_equal(palette->colors[i], color);
    palette->colors[palette->count] = color;
    palette->count += color.set;
    return palette->count <= MOST_FLAT_COLORS;
}

static uint32_t nearest(const Palette *palette, Color color) {
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < palette->count; i++) {
        int distance = color_distance(palette->colors[i], color);
        best = distance < least ? i : best;
        least = MIN(least, distance);
    }
    return (uint32_t)best;
}

void palette_blend(Palette *palette, int blends) {
    for (int one = 0, flats = palette->count; one < flats; one++)
        for (int other = 0; other < one; other++)
            for (int step = 1; step <= blends; step++)
                palette->colors[palette->count++] =
                    color_mix(palette->colors[one], palette->colors[other], step / (blends + 1.0));
    uint32_t white = nearest(palette, WHITE) << 24 | RGB_BITS;
    for (size_t i = 0; i < G_N_ELEMENTS(palette->found); i++)
        palette->found[i] = white;
}

bool palette_of(const Drawing *drawing, Palette *palette) {
    *palette = (Palette){{WHITE}, 1};
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->picture || mark->group || mark->paint.fill_gradient || mark->paint.stroke_gradient ||
            mark_has_transparency(mark) || !add_flat(palette, mark->paint.fill) ||
            !add_flat(palette, mark->paint.stroke))
            return false;
    }
    int flats = palette->count;
    palette_blend(palette, MIN(31, (PALETTE_SIZE - flats) / MAX(1, flats * (flats - 1) / 2)));
    return true;
}

static uint8_t index_of(Palette *palette, uint32_t pixel) {
    uint32_t *found = &palette->found[pixel * 0x9e3779b1U >> (32 - PALETTE_CACHE_BITS)];
    if ((*found & RGB_BITS) != pixel)
        *found = nearest(palette, RGB(pixel)) << 24 | pixel;
    return (uint8_t)(*found >> 24);
}

void palette_map_row(Palette *palette, const uint32_t *row, const uint32_t *above, int width,
                     uint8_t *indexes) {
    for (int first = 0; first < width; first += STRETCH) {
        int end = MIN(width, first + STRETCH);
        if (above && memcmp(row + first, above + first, (size_t)(end - first) * sizeof *row) == 0)
            continue;
        for (int x = first; x < end; x++)
            indexes[x] = index_of(palette, row[x] & RGB_BITS);
    }
}
