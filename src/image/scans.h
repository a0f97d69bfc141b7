/* A picture's pixels a line at a time, so that a large one need never be held whole. */
#pragma once

#include "image/source.h"

typedef struct {
    PictureSource source;
    int width, height;
    Raster *whole; /* unless it is large, and the Host can scan it */
    char *fault;   /* what went wrong, if anything did */
} Scan;

void scan_clear(Scan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, scan_clear)

/* Gives `source` its pixels: a bitmap's own, or an SVG's when it is `side` long. */
void scan_prepare(Scan *scan, int side);
/* Does nothing once there is a fault. */
void scan_lines(Scan *scan, MazepressLineSink sink);

/* The sums of up to four bytes of each pixel, over squares of `factor` pixels a side. */
typedef struct {
    int factor;
    int width, height; /* in squares, of which the last may be cut short */
    uint64_t (*sums)[4];
} SquareSums;

/* With the least factor that leaves at most `side` squares each way. `measure` may be NULL, for the pixel's
 * own four channels. */
SquareSums scan_sums(Scan *scan, int side, uint32_t (*measure)(uint32_t pixel, const void *data),
                     const void *data);
/* Shrunk by that factor. Stored mazes depend on the rounding. */
Raster *scan_shrunk(Scan *scan, int side);
