/* Colours in sRGB. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A zeroed Color is "none": nothing is painted, or the default applies. */
typedef struct {
    uint8_t red, green, blue;
    bool set;
} Color;

#define RGB(hex) ((Color){(hex) >> 16 & 0xff, (hex) >> 8 & 0xff, (hex)&0xff, true})
#define BLACK RGB(0x000000)
#define WHITE RGB(0xffffff)
#define NO_COLOR ((Color){0})

static inline uint32_t color_hex(Color color) {
    return (uint32_t)(color.red << 16 | color.green << 8 | color.blue);
}
static inline bool color_equal(Color a, Color b) {
    return a.set == b.set && color_hex(a) == color_hex(b);
}
static inline bool color_is_gray(Color color) {
    return color.red == color.green && color.green == color.blue;
}
static inline Color color_or(Color color, Color fallback) {
    return color.set ? color : fallback;
}

/* By the luma weights of Rec. 601. */
static inline Color color_to_gray(Color color) {
    uint8_t gray = (uint8_t)((299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000);
    return (Color){gray, gray, gray, color.set};
}

static inline uint8_t color_mix_channel(uint8_t a, uint8_t b, double share) {
    return (uint8_t)(a + (b - a) * share + 0.5);
}

/* `share` is 0 for a and 1 for b. */
static inline Color color_mix(Color a, Color b, double share) {
    return (Color){color_mix_channel(a.red, b.red, share), color_mix_channel(a.green, b.green, share),
                   color_mix_channel(a.blue, b.blue, share), true};
}

static inline int color_distance(Color a, Color b) {
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}
