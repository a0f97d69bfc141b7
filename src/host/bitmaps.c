#include "host/bitmaps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <string.h>

#include "base/cancel.h"
#include "base/exif.h"
#include "base/objects.h"
#include "host/cmyk_jpeg.h"

enum { BYTES_A_STEP = 1 << 14, PIXELS_A_STEP = 1 << 23, MOST_JPEG_REDUCTION = 8 };
#define MOST_PIXELS_TO_OPEN 1e8
#define NO_MEMORY "there is too little memory for it"
#define CANCELLED "the work was cancelled"

typedef struct {
    Size least;  /* that is of use, whichever way up */
    Size stored; /* as the file has it, before it is turned upright */
    int rows_filled;
} Loading;

static bool is_vast(Size size) {
    return size.width * size.height > MOST_PIXELS_TO_OPEN;
}

static bool covers(Size size, Size least) {
    return fmax(size.width, size.height) >= fmax(least.width, least.height) &&
           fmin(size.width, size.height) >= fmin(least.width, least.height);
}

/* A JPEG can be decoded at a half, a quarter or an eighth of its size, for that much less work. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Loading *loading) {
    loading->stored = (Size){width, height};
    if (is_vast(loading->stored)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops it */
        return;
    }
    g_autofree char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    if (strcmp(format, "jpeg") != 0)
        return;
    for (int reduction = MOST_JPEG_REDUCTION; reduction > 1; reduction /= 2) {
        Size reduced = {ceil((double)width / reduction), ceil((double)height / reduction)};
        if (covers(reduced, loading->least)) {
            gdk_pixbuf_loader_set_size(loader, (int)reduced.width, (int)reduced.height);
            return;
        }
    }
}

static void note_rows(GdkPixbufLoader *loader G_GNUC_UNUSED, int left G_GNUC_UNUSED, int top,
                      int width G_GNUC_UNUSED, int height, Loading *loading) {
    loading->rows_filled = MAX(loading->rows_filled, top + height);
}

/* Stops early if cancelled, and with `header_only` as soon as there is a pixbuf to be filled. */
static GdkPixbuf *load(MazepressPicture picture, Loading *loading, bool header_only, GError **error) {
    AUTO_UNREF GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), loading);
    g_signal_connect(loader, "area-updated", G_CALLBACK(note_rows), loading);
    bool has_enough = false;
    for (size_t done = 0; done < picture.size && !has_enough; done += BYTES_A_STEP) {
        size_t count = MIN(picture.size - done, BYTES_A_STEP);
        if (!gdk_pixbuf_loader_write(loader, picture.data + done, count, error))
            return NULL;
        has_enough = cancelled() || (header_only && gdk_pixbuf_loader_get_pixbuf(loader));
    }
    if (!gdk_pixbuf_loader_close(loader, has_enough ? NULL : error) && !has_enough)
        return NULL;
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

static char *fault_of(const GError *error) {
    return g_strdup(error ? error->message : "it has no pixels");
}

/* The data of a PNG's first chunk of this type, or NULL. */
static const uint8_t *png_chunk(MazepressPicture png, const char *type, size_t *size) {
    enum { SIGNATURE = 8, HEAD = 8, CHECKSUM = 4 };
    for (size_t at = SIGNATURE; at + HEAD <= png.size; at += HEAD + *size + CHECKSUM) {
        *size = big_endian_number(png.data + at, 4);
        if (*size > png.size - at - HEAD)
            return NULL;
        if (memcmp(png.data + at + 4, type, 4) == 0)
            return png.data + at + HEAD;
    }
    return NULL;
}

static bool is_png(MazepressPicture picture) {
    return picture.size > 4 && memcmp(picture.data, "\x89PNG", 4) == 0;
}

/* gdk-pixbuf would leave the rest black, and say nothing. */
static bool is_short_png(MazepressPicture picture, const Loading *loading) {
    size_t size = 0;
    return is_png(picture) &&
           (loading->rows_filled < loading->stored.height || !png_chunk(picture, "IEND", &size));
}

static int orientation_of(MazepressPicture picture, GdkPixbuf *pixbuf) {
    if (is_png(picture) && !picture.as_in_edition_1) { /* gdk-pixbuf passes over a PNG's */
        size_t size = 0;
        const uint8_t *exif = png_chunk(picture, "eXIf", &size);
        return exif ? exif_orientation(exif, size) : EXIF_UPRIGHT;
    }
    const char *option = gdk_pixbuf_get_option(pixbuf, "orientation");
    int64_t orientation = EXIF_UPRIGHT;
    if (option)
        g_ascii_string_to_signed(option, 10, 1, 8, &orientation, NULL);
    return (int)orientation;
}

char *host_bitmap_measure(MazepressPicture picture, Size *size) {
    Loading loading = {0};
    g_autoptr(GError) error = NULL;
    AUTO_UNREF GdkPixbuf *pixbuf = load(picture, &loading, true, &error);
    *size = loading.stored;
    if (!pixbuf)
        return is_vast(*size) ? NULL : fault_of(error);
    if (orientation_of(picture, pixbuf) >= EXIF_FIRST_SIDEWAYS)
        *size = (Size){loading.stored.height, loading.stored.width};
    return NULL;
}

/* In bands, so that it can be cancelled. */
static GdkPixbuf *resize(GdkPixbuf *source, int width, int height) {
    int source_width = gdk_pixbuf_get_width(source);
    int source_height = gdk_pixbuf_get_height(source);
    if (width == source_width && height == source_height)
        return g_object_ref(source);
    GdkPixbuf *resized =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, gdk_pixbuf_get_has_alpha(source), 8, width, height);
    int band_count = source_width * source_height / PIXELS_A_STEP + 1;
    int band_height = height / band_count + 1;
    for (int top = 0; resized && top < height && !cancelled(); top += band_height)
        gdk_pixbuf_scale(source, resized, 0, top, width, MIN(band_height, height - top), 0, 0,
                         (double)width / source_width, (double)height / source_height, GDK_INTERP_TILES);
    return resized;
}

/* A profile that is damaged, or not for RGB, is ignored. */
static void convert_to_srgb(GdkPixbuf *pixbuf, const char *base64_profile) {
    size_t size = 0;
    g_autofree uint8_t *bytes = g_base64_decode(base64_profile, &size);
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes, (cmsUInt32Number)size);
    if (!profile)
        return;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsUInt32Number layout = gdk_pixbuf_get_has_alpha(pixbuf) ? TYPE_RGBA_8 : TYPE_RGB_8;
    cmsHTRANSFORM transform = cmsCreateTransform(profile, layout, srgb, layout, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(profile);
    cmsCloseProfile(srgb);
    if (!transform)
        return;
    for (int y = 0; y < gdk_pixbuf_get_height(pixbuf) && !cancelled(); y++) {
        uint8_t *row = gdk_pixbuf_get_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        cmsDoTransform(transform, row, row, (cmsUInt32Number)gdk_pixbuf_get_width(pixbuf));
    }
    cmsDeleteTransform(transform);
}

static GdkPixbuf *turn_upright(GdkPixbuf *pixbuf, int orientation) {
    char option[] = {(char)('0' + orientation), '\0'};
    gdk_pixbuf_remove_option(pixbuf, "orientation");
    gdk_pixbuf_set_option(pixbuf, "orientation", option);
    return gdk_pixbuf_apply_embedded_orientation(pixbuf);
}

/* Released shapes depend on this rounding. */
static void copy_to_canvas(const GdkPixbuf *pixbuf, MazepressCanvas canvas) {
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (int y = 0; y < canvas.rows && !cancelled(); y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *out = canvas.pixels + (size_t)y * canvas.columns;
        for (int x = 0; x < canvas.columns; x++) {
            uint32_t alpha = channels == 4 ? in[3] : 255;
            uint32_t red = in[0] * alpha / 255;
            uint32_t green = in[1] * alpha / 255;
            uint32_t blue = in[2] * alpha / 255;
            out[x] = alpha << 24 | red << 16 | green << 8 | blue;
            in += channels;
        }
    }
}

char *host_bitmap_draw(MazepressPicture picture, MazepressCanvas canvas) {
    Loading loading = {.least = {canvas.columns, canvas.rows}};
    g_autoptr(GError) error = NULL;
    AUTO_UNREF GdkPixbuf *stored = load(picture, &loading, false, &error);
    if (!stored)
        return fault_of(error);
    if (cancelled())
        return g_strdup(CANCELLED);
    if (is_short_png(picture, &loading))
        return g_strdup("the file is cut short");

    if (!picture.as_in_edition_1)
        cmyk_jpeg_correct(picture, stored);
    int orientation = orientation_of(picture, stored);
    bool is_sideways = orientation >= EXIF_FIRST_SIDEWAYS;
    int width = is_sideways ? canvas.rows : canvas.columns;
    int height = is_sideways ? canvas.columns : canvas.rows;
    AUTO_UNREF GdkPixbuf *resized = resize(stored, width, height);
    if (!resized)
        return g_strdup(NO_MEMORY);
    const char *profile = gdk_pixbuf_get_option(stored, "icc-profile");
    if (profile && !picture.as_in_edition_1)
        convert_to_srgb(resized, profile);
    AUTO_UNREF GdkPixbuf *upright = turn_upright(resized, orientation);
    if (!upright)
        return g_strdup(NO_MEMORY);
    copy_to_canvas(upright, canvas);
    return cancelled() ? g_strdup(CANCELLED) : NULL;
}
