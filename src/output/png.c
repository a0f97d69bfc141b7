#include "output/png.h"

#include "base/cancel.h"
#include "draw/paint.h"
#include "output/palette.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { BAND_ROWS = 128, MOST_PIXELS_A_SIDE = 200000 };
#define MOST_PIXELS 2e9

static bool is_opaque_gray(const Drawing *drawing) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (!mark_is_flat(mark) || !color_is_gray(mark->paint.fill) || !color_is_gray(mark->paint.stroke))
            return false;
        if (mark->group && !is_opaque_gray(mark->group))
            return false;
    }
    return true;
}

typedef struct {
    const Painter *painter;
    int width, height, stride;
    bool color;    /* if not, a byte a pixel says how dark it is */
    bool is_clear; /* and so in full colour */
    uint8_t *band;
    Palette *palette; /* NULL for shades of grey, or for full colour */
    uint8_t *indexes; /* of one row */
} Canvas;

static cairo_format_t format_of(const Canvas *canvas) {
    if (canvas->is_clear)
        return CAIRO_FORMAT_ARGB32;
    return canvas->color ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_A8;
}

static bool paint_band(const Canvas *canvas, int top, int rows) {
    int blank = canvas->color && !canvas->is_clear ? 0xff : 0;
    memset(canvas->band, blank, (size_t)canvas->stride * rows);
    return painter_paint_rows(canvas->painter, canvas->band, format_of(canvas), canvas->width, top, rows);
}

static void collect(png_structp png, png_bytep data, size_t length) {
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)length);
}

static int color_type(const Canvas *canvas) {
    if (canvas->is_clear)
        return PNG_COLOR_TYPE_RGBA;
    if (canvas->palette)
        return PNG_COLOR_TYPE_PALETTE;
    return canvas->color ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY;
}

static void write_header(png_structp png, png_infop info, const Canvas *canvas, double dpi) {
    png_set_IHDR(png, info, canvas->width, canvas->height, 8, color_type(canvas), PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (canvas->palette) {
        png_color entries[PALETTE_SIZE];
        for (int i = 0; i < canvas->palette->count; i++) {
            Color color = canvas->palette->colors[i];
            entries[i] = (png_color){color.red, color.green, color.blue};
        }
        png_set_PLTE(png, info, entries, canvas->palette->count);
        png_set_check_for_invalid_index(png, 0);
    }
    png_uint_32 per_metre = (png_uint_32)lround(dpi / 0.0254);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* Most rows of a maze repeat the row above. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    if (!canvas->color)
        png_set_invert_mono(png);
    if (!canvas->color || canvas->palette || canvas->is_clear)
        return;
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
}

/* Cairo's pixels have the alpha multiplied in, and a PNG's do not. */
static void convert_to_rgba(uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++, bytes += 4) {
        uint32_t pixel;
        memcpy(&pixel, bytes, sizeof pixel);
        Color color = color_of_pixel(pixel);
        memcpy(bytes, (uint8_t[]){color.red, color.green, color.blue, (uint8_t)(pixel >> 24)}, 4);
    }
}

static const uint8_t *row_to_write(const Canvas *canvas, int row) {
    void *pixels = canvas->band + (size_t)row * canvas->stride;
    if (canvas->is_clear)
        convert_to_rgba(pixels, canvas->width);
    if (!canvas->palette)
        return pixels;
    const uint32_t *above = row > 0 ? (const uint32_t *)pixels - canvas->width : NULL;
    palette_map_row(canvas->palette, pixels, above, canvas->width, canvas->indexes);
    return canvas->indexes;
}

static void write_rows(png_structp png, const Canvas *canvas) {
    for (int top = 0; top < canvas->height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, canvas->height - top);
        if (!paint_band(canvas, top, rows))
            png_longjmp(png, 1);
        for (int row = 0; row < rows && !cancelled(); row++)
            png_write_row(png, row_to_write(canvas, row));
    }
    if (cancelled())
        png_longjmp(png, 1);
    png_write_end(png, NULL);
}

/* libpng's own handlers would print. */
static void give_up(png_structp png, png_const_charp message G_GNUC_UNUSED) {
    png_longjmp(png, 1);
}

static bool write_png(const Canvas *canvas, double dpi, GString *out) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, give_up);
    png_infop info = png_create_info_struct(png);
    if (!info || setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_set_write_fn(png, out, collect, NULL);
    write_header(png, info, canvas, dpi);
    write_rows(png, canvas);
    png_destroy_write_struct(&png, &info);
    return true;
}

static GBytes *encode(const Drawing *drawing, double dpi, bool is_clear, Report *report) {
    Size size = size_in_pixels(drawing->size, dpi);
    if (fmax(size.width, size.height) > MOST_PIXELS_A_SIDE || size.width * size.height > MOST_PIXELS) {
        Diagnostic *error = report_blame(
            report, "dpi",
            "a PNG of %.0f x %.0f pixels is over the limit of 200,000 a side and 2,000 million in all",
            size.width, size.height);
        diagnostic_hint(error, "lower dpi or cell-size");
        return NULL;
    }
    g_auto(Painter) painter = painter_new(drawing, dpi / INCH, RASTER_VERBS_A_PIECE);
    Canvas canvas = {&painter, (int)size.width, (int)size.height,
                     .color = is_clear || !is_opaque_gray(drawing), .is_clear = is_clear};
    canvas.stride = cairo_format_stride_for_width(format_of(&canvas), canvas.width);
    g_autofree uint8_t *band = g_malloc((size_t)canvas.stride * BAND_ROWS);
    g_autofree uint8_t *indexes = g_malloc((size_t)canvas.width);
    canvas.band = band;
    canvas.indexes = indexes;
    Palette palette;
    if (canvas.color && !is_clear && palette_of(drawing, &palette))
        canvas.palette = &palette;
    g_autoptr(GString) out = g_string_new(NULL);
    if (write_png(&canvas, dpi, out))
        return g_string_free_to_bytes(g_steal_pointer(&out));
    painter_report_failure(&painter, "a PNG", report);
    return NULL;
}

GBytes *png_encode(const Drawing *drawing, double dpi, Report *report) {
    return encode(drawing, dpi, false, report);
}

GBytes *png_encode_clear(const Drawing *drawing, double dpi, Report *report) {
    return encode(drawing, dpi, true, report);
}
