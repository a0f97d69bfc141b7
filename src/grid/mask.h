/* A shape as how much of each pixel it covers. All in integers, so that a shape gives the same maze
 * everywhere. */
#pragma once

#include "grid/spot.h"

#include <glib.h>

enum {
    MASK_SIDE = 1000, /* at most, in pixels */
    SUBPIXELS = 256,  /* Spots to a pixel */
    FULL_COVER = 255,
    HALF_COVER = 128, /* a pixel with this much is inside the shape */
};

typedef struct {
    int width, height;
    uint8_t *cover;
} Mask;

typedef struct {
    int left, top, right, bottom; /* the last two are just past it */
} PixelBox;

Mask mask_new(int width, int height);
Mask mask_copy(const Mask *mask);
/* Adds a polygon to the shape or, with `erases`, cuts it out. */
void mask_fill(Mask *mask, const Spot *corners, guint count, bool erases);
/* Trims it to the shape and a pixel more all round. False if there is no shape. */
bool mask_crop(Mask *mask);
void mask_clear(Mask *mask);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mask, mask_clear)

static inline int mask_at(const Mask *mask, int64_t x, int64_t y) {
    bool is_within = x >= 0 && y >= 0 && x < mask->width && y < mask->height;
    return is_within ? mask->cover[y * mask->width + x] : 0;
}

static inline bool mask_covers(const Mask *mask, int64_t x, int64_t y) {
    return mask_at(mask, x, y) >= HALF_COVER;
}
