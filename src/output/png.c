#include "output/png.h"

#include "base/cancel.h"
#include "draw/paint.h"
#include "output/palette.h"
#include "output/png_rows.h"

#include <png.h>
#include <string.h>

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
    Palette *palette;   /* NULL for shades of grey, or for full colour */
    uint8_t *converted; /* one row, as the PNG has it */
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
    }
    png_uint_32 per_metre = (png_uint_32)lround(dpi / 0.0254);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(png, info);
}

static int bytes_a_pixel(const Canvas *canvas) {
    if (canvas->is_clear)
        return 4;
    return canvas->color && !canvas->palette ? 3 : 1;
}

/* Cairo's pixels have the alpha multiplied in, and a PNG's do not. */
static void convert_to_rgba(const uint32_t *pixels, int count, uint8_t *bytes) {
    for (int i = 0; i < count; i++, bytes += 4) {
        Color color = color_of_pixel(pixels[i]);
        memcpy(bytes, (uint8_t[]){color.red, color.green, color.blue, (uint8_t)(pixels[i] >> 24)}, 4);
    }
}

static void convert_to_rgb(const uint32_t *pixels, int count, uint8_t *bytes) {
    for (int i = 0; i < count; i++, bytes += 3) {
        Color color = RGB(pixels[i]);
        memcpy(bytes, (uint8_t[]){color.red, color.green, color.blue}, 3);
    }
}

static const uint8_t *row_to_write(const Canvas *canvas, int row) {
    const void *pixels = canvas->band + (size_t)row * canvas->stride;
    if (!canvas->color)
        return pixels;
    const uint32_t *above = row > 0 ? (const uint32_t *)pixels - canvas->width : NULL;
    if (canvas->palette)
        palette_map_row(canvas->palette, pixels, above, canvas->width, canvas->converted);
    else if (canvas->is_clear)
        convert_to_rgba(pixels, canvas->width, canvas->converted);
    else
        convert_to_rgb(pixels, canvas->width, canvas->converted);
    return canvas->converted;
}

static void write_rows(png_structp png, const Canvas *canvas, PngRows *png_rows) {
    for (int top = 0; top < canvas->height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, canvas->height - top);
        if (!paint_band(canvas, top, rows))
            png_longjmp(png, 1);
        for (int row = 0; row < rows && !cancelled(); row++)
            png_rows_add(png_rows, row_to_write(canvas, row), png);
    }
    if (cancelled())
        png_longjmp(png, 1);
    png_rows_finish(png_rows, png);
}

/* libpng's own handlers would print. */
static void give_up(png_structp png, png_const_charp message G_GNUC_UNUSED) {
    png_longjmp(png, 1);
}

static bool write_png(const Canvas *canvas, double dpi, PngRows *rows, GString *out) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, give_up);
    png_infop info = png_create_info_struct(png);
    if (!info || setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_set_write_fn(png, out, collect, NULL);
    write_header(png, info, canvas, dpi);
    write_rows(png, canvas, rows);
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
    g_autofree uint8_t *converted = g_malloc_n((size_t)canvas.width, 4);
    canvas.band = band;
    canvas.converted = converted;
    Palette palette;
    if (canvas.color && !is_clear && palette_of(drawing, &palette))
        canvas.palette = &palette;
    g_autoptr(PngRows) rows = png_rows_new((size_t)canvas.width * bytes_a_pixel(&canvas), !canvas.color);
    g_autoptr(GString) out = g_string_new(NULL);
    if (write_png(&canvas, dpi, rows, out))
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
