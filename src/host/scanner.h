/* Turns a decoder's rows into the upright lines of sRGB that scan_picture gives. */
#pragma once

#include <glib.h>
#include <lcms2.h>

#include "base/host.h"

typedef struct {
    int width, height; /* as the file has them */
    int orientation;   /* Exif's */
    MazepressLineSink sink;
    cmsHTRANSFORM to_srgb; /* or NULL */
    uint32_t *pixels;
} Scanner;

Scanner scanner_new(int width, int height, int orientation, MazepressLineSink sink);
void scanner_clear(Scanner *scanner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scanner, scanner_clear)
/* A row has 3 channels, or 4 with alpha; it may be changed. */
void scanner_add_row(Scanner *scanner, int y, uint8_t *row, int channels);

/* From and to pixels of so many channels. NULL if the profile is damaged, or not for RGB. */
cmsHTRANSFORM transform_to_srgb(const uint8_t *profile, size_t size, int channels);

/* Released shapes depend on this rounding. */
static inline uint32_t pixel_of_bytes(const uint8_t *bytes, int channels) {
    uint32_t alpha = channels == 4 ? bytes[3] : 255;
    uint32_t red = bytes[0] * alpha / 255;
    uint32_t green = bytes[1] * alpha / 255;
    uint32_t blue = bytes[2] * alpha / 255;
    return alpha << 24 | red << 16 | green << 8 | blue;
}
