#include "grid/mask.h"

#include <string.h>

enum {
    SCANS = 16, /* level lines sampled in each row of pixels */
    SCAN_SPACING = SUBPIXELS / SCANS,
};

Mask mask_new(int width, int height) {
    return (Mask){width, height, g_malloc0((size_t)width * height)};
}

Mask mask_copy(const Mask *mask) {
    return (Mask){mask->width, mask->height, g_memdup2(mask->cover, (size_t)mask->width * mask->height)};
}

void mask_clear(Mask *mask) {
    g_clear_pointer(&mask->cover, g_free);
}

/* Notes where the cover rises and falls along one row of pixels; the running sum is the cover. */
static void scan_row(const Spot *corners, guint count, int64_t top, int width, int32_t *changes) {
    for (guint i = 0; i < count; i++) {
        Spot a = corners[i];
        Spot b = corners[(i + 1) % count];
        if (MAX(a.y, b.y) < top || MIN(a.y, b.y) > top + SUBPIXELS)
            continue;
        for (int64_t y = top + SCAN_SPACING / 2; y < top + SUBPIXELS; y += SCAN_SPACING) {
            if ((a.y > y) == (b.y > y))
                continue;
            int64_t crossing = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            int64_t x = CLAMP(crossing, 0, (int64_t)width * SUBPIXELS);
            int32_t sign = a.y > b.y ? 1 : -1;
            int32_t part = (int32_t)(x % SUBPIXELS);
            changes[x / SUBPIXELS] += sign * (SUBPIXELS - part);
            changes[x / SUBPIXELS + 1] += sign * part;
        }
    }
}

void mask_fill(Mask *mask, const Spot *corners, guint count, bool erases) {
    int64_t top = INT64_MAX;
    int64_t bottom = 0;
    for (guint i = 0; i < count; i++) {
        top = MIN(top, corners[i].y / SUBPIXELS);
        bottom = MAX(bottom, corners[i].y / SUBPIXELS);
    }
    g_autofree int32_t *changes = g_new(int32_t, mask->width + 2);
    for (int64_t y = MAX(0, top); y <= MIN(bottom, mask->height - 1); y++) {
        memset(changes, 0, (size_t)(mask->width + 2) * sizeof *changes);
        scan_row(corners, count, y * SUBPIXELS, mask->width, changes);
        uint8_t *row = mask->cover + y * mask->width;
        int32_t sum = 0;
        for (int x = 0; x < mask->width; x++) {
            sum += changes[x];
            int cover = MIN(FULL_COVER, abs(sum) / SCANS);
            row[x] = (uint8_t)(erases ? MIN(row[x], FULL_COVER - cover) : MAX(row[x], cover));
        }
    }
}

bool mask_crop(Mask *mask) {
    int left = mask->width;
    int top = mask->height;
    int right = -1;
    int bottom = -1;
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (mask->cover[y * mask->width + x] >= HALF_COVER) {
                left = MIN(left, x);
                right = MAX(right, x);
                top = MIN(top, y);
                bottom = y;
            }
    if (right < 0)
        return false;
    Mask cropped = mask_new(right - left + 3, bottom - top + 3);
    for (int y = 0; y < cropped.height; y++)
        for (int x = 0; x < cropped.width; x++)
            cropped.cover[y * cropped.width + x] = (uint8_t)mask_at(mask, left + x - 1, top + y - 1);
    mask_clear(mask);
    *mask = cropped;
    return true;
}
