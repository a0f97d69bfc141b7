/* Pictures made of pixels. A Picture gives them on demand, so that no more are made than printing needs. */
#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* The finest resolution that is worth keeping in a PDF or an SVG. */
#define PRINT_DPI 600.0

/* Of one of Cairo's pixels, with the alpha divided out again. */
static inline Color color_of_pixel(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    Color color = RGB(pixel);
    if (alpha == 0xff)
        return color;
    if (alpha == 0)
        return WHITE;
    return (Color){(uint8_t)MIN(255, (color.red * 255 + alpha / 2) / alpha),
                   (uint8_t)MIN(255, (color.green * 255 + alpha / 2) / alpha),
                   (uint8_t)MIN(255, (color.blue * 255 + alpha / 2) / alpha), true};
}

/* Shared pixels: 0xAARRGGBB with the alpha multiplied in, as Cairo has them. */
typedef struct {
    int width, height;
    uint32_t *pixels;
    uint64_t hash;
    char *name; /* for messages */
} Raster;

/* Wholly transparent. */
Raster *raster_new(int width, int height, const char *name);
Raster *raster_ref(Raster *raster);
void raster_unref(Raster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Raster, raster_unref)
/* A surface over the same pixels, which keeps the raster alive. */
cairo_surface_t *raster_surface(Raster *raster);
/* A new reference. Each pixel is the mean of those that it covers. */
Raster *raster_resized(Raster *raster, int width, int height);

typedef struct Picture Picture;
struct Picture {
    char *name; /* for messages */
    Size size;  /* in pixels; in any unit if it is scalable */
    bool has_alpha;
    bool is_scalable; /* sharp at any size */
    uint64_t hash;    /* the same only for pictures that look the same */
    /* NULL, or a file that shows exactly this picture, upright, and may be embedded as it is. */
    GBytes *jpeg;
    int jpeg_channels; /* 1 or 3 */
    /* The whole picture stretched to exactly this size, as a new reference; NULL if that fails or is
     * cancelled. Several threads may call it at once. */
    Raster *(*pixels)(const Picture *picture, int width, int height);
    void *data; /* for `pixels` */
    GDestroyNotify free_data;
};

/* Takes the name, the JPEG and the data. A Picture never changes. */
Picture *picture_new(Picture fields);
/* Shares the raster, and has its name and hash. */
Picture *picture_of_raster(Raster *raster);
Picture *picture_ref(Picture *picture);
void picture_unref(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_unref)

typedef struct {
    int width, height;
} PixelSize;

/* The pixels worth asking for, given the matrix from the picture's units to the output's pixels. */
PixelSize picture_size_needed(const Picture *picture, const cairo_matrix_t *to_pixels);
/* Whether to embed the JPEG rather than so many pixels. */
bool picture_prefers_jpeg(const Picture *picture, PixelSize needed);
