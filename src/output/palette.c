#include "output/palette.h"

#include <string.h>

enum { MOST_FLAT_COLORS = 6, MOST_BLENDS = 31, STRETCH = 16 };
#define RGB_BITS 0xffffffU

/* False if there is no room for it. */
static bool add_flat_color(Palette *palette, Color color) {
    if (!color.set)
        return true;
    for (int i = 0; i < palette->count; i++)
        if (color_equal(palette->colors[i], color))
            return true;
    palette->colors[palette->count++] = color;
    return palette->count <= MOST_FLAT_COLORS;
}

static bool add_flat_colors(Palette *palette, const Drawing *drawing) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (!mark_is_flat(mark) || !add_flat_color(palette, mark->paint.fill) ||
            !add_flat_color(palette, mark->paint.stroke))
            return false;
        if (mark->group && !add_flat_colors(palette, mark->group))
            return false;
    }
    return true;
}

static uint32_t nearest(const Palette *palette, Color color) {
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < palette->count; i++) {
        int distance = color_distance(palette->colors[i], color);
        if (distance < least) {
            best = i;
            least = distance;
        }
    }
    return (uint32_t)best;
}

void palette_blend(Palette *palette, int blends) {
    int flats = palette->count;
    for (int one = 0; one < flats; one++)
        for (int other = 0; other < one; other++)
            for (int step = 1; step <= blends; step++)
                palette->colors[palette->count++] =
                    color_mix(palette->colors[one], palette->colors[other], step / (blends + 1.0));
    /* The cache has no empty slots, so each begins as white with white's index. */
    uint32_t white = nearest(palette, WHITE) << 24 | RGB_BITS;
    for (size_t i = 0; i < G_N_ELEMENTS(palette->cache); i++)
        palette->cache[i] = white;
}

bool palette_of(const Drawing *drawing, Palette *palette) {
    *palette = (Palette){{WHITE}, 1};
    if (!add_flat_colors(palette, drawing))
        return false;
    int pairs = palette->count * (palette->count - 1) / 2;
    int room = PALETTE_SIZE - palette->count;
    palette_blend(palette, MIN(MOST_BLENDS, room / MAX(1, pairs)));
    return true;
}

static uint8_t index_of(Palette *palette, uint32_t pixel) {
    uint32_t hash = pixel * 0x9e3779b1U;
    uint32_t *cached = &palette->cache[hash >> (32 - PALETTE_CACHE_BITS)];
    if ((*cached & RGB_BITS) != pixel)
        *cached = nearest(palette, RGB(pixel)) << 24 | pixel;
    return (uint8_t)(*cached >> 24);
}

void palette_map_row(Palette *palette, const uint32_t *row, const uint32_t *above, int width,
                     uint8_t *indexes) {
    if (above && memcmp(row, above, (size_t)width * sizeof *row) == 0)
        return;
    for (int first = 0; first < width; first += STRETCH) {
        int end = MIN(width, first + STRETCH);
        if (above && memcmp(row + first, above + first, (size_t)(end - first) * sizeof *row) == 0)
            continue;
        for (int x = first; x < end; x++)
            indexes[x] = index_of(palette, row[x] & RGB_BITS);
    }
}
