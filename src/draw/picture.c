#include "draw/picture.h"

enum { LONGEST_SIDE = 32000 }; /* Cairo's limit is 32,767 */
#define MOST_SCALABLE_PIXELS 40e6

Raster *raster_new(int width, int height, const char *name) {
    Raster *raster = g_atomic_rc_box_new(Raster);
    *raster = (Raster){width, height, g_new0(uint32_t, (size_t)width * height), 0, g_strdup(name)};
    return raster;
}

Raster *raster_ref(Raster *raster) {
    return g_atomic_rc_box_acquire(raster);
}

static void raster_clear(void *data) {
    Raster *raster = data;
    g_free(raster->pixels);
    g_free(raster->name);
}

void raster_unref(Raster *raster) {
    if (raster)
        g_atomic_rc_box_release_full(raster, raster_clear);
}

static void release_raster(void *raster) {
    raster_unref(raster);
}

cairo_surface_t *raster_surface(Raster *raster) {
    static const cairo_user_data_key_t OWNER;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)raster->pixels, CAIRO_FORMAT_ARGB32,
                                            raster->width, raster->height, raster->width * 4);
    if (cairo_surface_set_user_data(surface, &OWNER, raster, release_raster) == CAIRO_STATUS_SUCCESS)
        raster_ref(raster);
    return surface;
}

/* The share of the pixel at `index` that lies between two positions. */
static double overlap(int index, double from, double to) {
    return MIN(index + 1, to) - MAX(index, from);
}

static uint32_t mean_pixel(const Raster *raster, Box area) {
    double sums[4] = {0};
    for (int y = (int)area.top; y < area.bottom && y < raster->height; y++) {
        double row_weight = overlap(y, area.top, area.bottom);
        for (int x = (int)area.left; x < area.right && x < raster->width; x++) {
            uint32_t pixel = raster->pixels[(size_t)y * raster->width + x];
            double weight = row_weight * overlap(x, area.left, area.right);
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += weight * (pixel >> (8 * channel) & 0xff);
        }
    }
    double share = 1 / (box_width(area) * box_height(area));
    uint32_t mean = 0;
    for (int channel = 0; channel < 4; channel++)
        mean |= (uint32_t)(sums[channel] * share + 0.5) << (8 * channel);
    return mean;
}

Raster *raster_resized(Raster *raster, int width, int height) {
    if (width == raster->width && height == raster->height)
        return raster_ref(raster);
    Raster *resized = raster_new(width, height, raster->name);
    double across = (double)raster->width / width;
    double down = (double)raster->height / height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            Box area = {x * across, y * down, (x + 1) * across, (y + 1) * down};
            resized->pixels[(size_t)y * width + x] = mean_pixel(raster, area);
        }
    return resized;
}

Picture *picture_new(Picture fields) {
    return g_atomic_rc_box_dup(sizeof fields, &fields);
}

static bool has_alpha(const Raster *raster) {
    for (size_t i = 0; i < (size_t)raster->width * raster->height; i++)
        if (raster->pixels[i] >> 24 != 0xff)
            return true;
    return false;
}

static Raster *resize_own_raster(const Picture *picture, int width, int height) {
    return raster_resized(picture->data, width, height);
}

Picture *picture_of_raster(Raster *raster) {
    return picture_new((Picture){.name = g_strdup(raster->name),
                                 .size = {raster->width, raster->height},
                                 .has_alpha = has_alpha(raster),
                                 .hash = raster->hash,
                                 .pixels = resize_own_raster,
                                 .data = raster_ref(raster),
                                 .free_data = release_raster});
}

Picture *picture_ref(Picture *picture) {
    return g_atomic_rc_box_acquire(picture);
}

static void picture_clear(void *data) {
    Picture *picture = data;
    g_free(picture->name);
    g_bytes_unref(picture->jpeg);
    if (picture->free_data)
        picture->free_data(picture->data);
}

void picture_unref(Picture *picture) {
    if (picture)
        g_atomic_rc_box_release_full(picture, picture_clear);
}

/* The slack keeps a rounding error from making two sizes of one. */
static int whole_pixels(double length) {
    return (int)fmax(1, fmin(LONGEST_SIDE, ceil(length - 0.01)));
}

PixelSize picture_size_needed(const Picture *picture, const cairo_matrix_t *to_pixels) {
    double width = picture->size.width * hypot(to_pixels->xx, to_pixels->yx);
    double height = picture->size.height * hypot(to_pixels->xy, to_pixels->yy);
    if (!picture->is_scalable)
        return (PixelSize){whole_pixels(fmin(width, picture->size.width)),
                           whole_pixels(fmin(height, picture->size.height))};
    double shrink = fmin(1, sqrt(MOST_SCALABLE_PIXELS / (width * height)));
    return (PixelSize){whole_pixels(width * shrink), whole_pixels(height * shrink)};
}

bool picture_prefers_jpeg(const Picture *picture, PixelSize needed) {
    if (!picture->jpeg)
        return false;
    bool needs_all = needed.width >= picture->size.width && needed.height >= picture->size.height;
    /* Without loss, a photograph compresses to about half. */
    double packed_size = (double)needed.width * needed.height * picture->jpeg_channels / 2;
    return needs_all || (double)g_bytes_get_size(picture->jpeg) <= packed_size;
}
