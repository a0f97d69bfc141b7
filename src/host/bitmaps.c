#include "host/bitmaps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "base/cancel.h"
#include "base/exif.h"
#include "base/objects.h"
#include "host/jpegs.h"
#include "host/pngs.h"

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

/* gdk-pixbuf would leave the rest black, and say nothing. */
static bool is_short_png(MazepressPicture picture, const Loading *loading) {
    size_t size = 0;
    return is_png(picture) &&
           (loading->rows_filled < loading->stored.height || !png_chunk(picture, "IEND", &size));
}

static int orientation_of_png(MazepressPicture png) {
    size_t size = 0;
    const uint8_t *exif = png.as_in_edition_1 ? NULL : png_chunk(png, "eXIf", &size);
    return exif ? exif_orientation(exif, size) : EXIF_UPRIGHT;
}

static int orientation_of(MazepressPicture picture, GdkPixbuf *pixbuf) {
    if (is_png(picture)) /* gdk-pixbuf passes over a PNG's */
        return orientation_of_png(picture);
    const char *option = gdk_pixbuf_get_option(pixbuf, "orientation");
    int64_t orientation = EXIF_UPRIGHT;
    if (option)
        g_ascii_string_to_signed(option, 10, 1, 8, &orientation, NULL);
    return (int)orientation;
}

typedef struct {
    Size stored;
    int orientation;
} Header;

static char *read_header(MazepressPicture picture, Header *header) {
    size_t size = 0;
    const uint8_t *head = is_png(picture) ? png_chunk(picture, "IHDR", &size) : NULL;
    if (head && size >= 8) {
        *header = (Header){{big_endian_number(head, 4), big_endian_number(head + 4, 4)},
                           orientation_of_png(picture)};
        return NULL;
    }
    Loading loading = {0};
    g_autoptr(GError) error = NULL;
    AUTO_UNREF GdkPixbuf *pixbuf = load(picture, &loading, true, &error);
    *header = (Header){loading.stored, pixbuf ? orientation_of(picture, pixbuf) : EXIF_UPRIGHT};
    return pixbuf || is_vast(loading.stored) ? NULL : fault_of(error);
}

char *host_bitmap_measure(MazepressPicture picture, Size *size) {
    Header header = {0};
    char *fault = read_header(picture, &header);
    bool is_sideways = header.orientation >= EXIF_FIRST_SIDEWAYS;
    *size = is_sideways ? (Size){header.stored.height, header.stored.width} : header.stored;
    return fault;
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

static void convert_to_srgb(GdkPixbuf *pixbuf, const char *base64_profile) {
    size_t size = 0;
    g_autofree uint8_t *profile = g_base64_decode(base64_profile, &size);
    cmsHTRANSFORM transform = transform_to_srgb(profile, size, gdk_pixbuf_get_n_channels(pixbuf));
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

static void copy_to_canvas(const GdkPixbuf *pixbuf, MazepressCanvas canvas) {
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (int y = 0; y < canvas.rows && !cancelled(); y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *out = canvas.pixels + (size_t)y * canvas.columns;
        for (int x = 0; x < canvas.columns; x++)
            out[x] = pixel_of_bytes(in + (size_t)x * channels, channels);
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
        jpeg_correct_inks(picture, stored);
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

/* For gdk-pixbuf's other formats, which we do not promise to read, and can only read whole. */
static char *scan_whole(MazepressPicture picture, MazepressLineSink sink) {
    Size size = {0};
    char *fault = host_bitmap_measure(picture, &size);
    if (fault)
        return fault;
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)(size.width * size.height));
    MazepressCanvas canvas = {pixels, (int)size.width, (int)size.height};
    fault = host_bitmap_draw(picture, canvas);
    for (int y = 0; y < canvas.rows && !fault && !cancelled(); y++)
        sink.take(sink.context, (MazepressLine){pixels + (size_t)y * canvas.columns, y});
    return fault;
}

char *host_bitmap_scan(MazepressPicture picture, MazepressLineSink sink) {
    if (!is_png(picture) && !is_jpeg(picture))
        return scan_whole(picture, sink);
    Header header = {0};
    char *fault = read_header(picture, &header);
    if (fault)
        return fault;
    g_auto(Scanner) scanner =
        scanner_new((int)header.stored.width, (int)header.stored.height, header.orientation, sink);
    fault = is_png(picture) ? png_scan(picture, &scanner) : jpeg_scan(picture, &scanner);
    return !fault && cancelled() ? g_strdup(CANCELLED) : fault;
}
