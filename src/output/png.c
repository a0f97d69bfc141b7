#include "output/png.h"

#include "draw/paint.h"
#include "output/palette.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { BAND_ROWS = 128, TILE_COLUMNS = 16384, MOST_PIXELS_A_SIDE = 200000 };
#define MOST_PIXELS 2e9

static bool has_color(const Drawing *drawing) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->group ? has_color(mark->group)
                        : mark->picture || mark->paint.fill_gradient || mark->paint.stroke_gradient ||
                              mark_has_transparency(mark) || !color_is_gray(mark->paint.fill) ||
                              !color_is_gray(mark->paint.stroke))
            return true;
    }
    return false;
}

typedef struct {
    const Painter *painter;
    int width, height, stride;
    bool color;
    uint8_t *band;
    Palette *palette; /* NULL for shades of grey, or for full colour */
    uint8_t *indexes; /* of one row */
} Canvas;

static bool paint_band(const Canvas *canvas, int top, int rows) {
    memset(canvas->band, canvas->color ? 0xff : 0, (size_t)canvas->stride * rows);
    bool sound = true;
    for (int left = 0; left < canvas->width; left += TILE_COLUMNS) {
        int columns = MIN(TILE_COLUMNS, canvas->width - left);
        cairo_surface_t *tile = cairo_image_surface_create_for_data(
            canvas->band + (size_t)left * (canvas->color ? 4 : 1),
            canvas->color ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_A8, columns, rows, canvas->stride);
        cairo_surface_set_device_offset(tile, -left, -top);
        cairo_t *cairo = cairo_create(tile);
        painter_paint(canvas->painter, cairo, (Box){left, top, left + columns, top + rows});
        sound = sound && cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
        cairo_destroy(cairo);
        cairo_surface_destroy(tile);
    }
    return sound;
}

static void collect(png_structp png, png_bytep data, size_t length) {
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)length);
}

static void write_header(png_structp png, png_infop info, const Canvas *canvas, double dpi) {
    png_set_IHDR(png, info, canvas->width, canvas->height, 8,
                 canvas->palette ? PNG_COLOR_TYPE_PALETTE
                 : canvas->color ? PNG_COLOR_TYPE_RGB
                                 : PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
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
    if (!canvas->color || canvas->palette)
        return;
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
}

static const uint8_t *row_to_write(const Canvas *canvas, int row) {
    const void *pixels = canvas->band + (size_t)row * canvas->stride;
    if (!canvas->palette)
        return pixels;
    palette_map_row(canvas->palette, pixels, row ? (const uint32_t *)pixels - canvas->width : NULL,
                    canvas->width, canvas->indexes);
    return canvas->indexes;
}

static void write_rows(png_structp png, const Canvas *canvas) {
    for (int top = 0; top < canvas->height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, canvas->height - top);
        if (!paint_band(canvas, top, rows))
            png_longjmp(png, 1);
        for (int row = 0; row < rows; row++)
            png_write_row(png, row_to_write(canvas, row));
    }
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

GBytes *png_encode(const Drawing *drawing, double dpi, Report *report) {
    double width = fmax(1, round(drawing->size.width * dpi / INCH)),
           height = fmax(1, round(drawing->size.height * dpi / INCH));
    if (fmax(width, height) > MOST_PIXELS_A_SIDE || width * height > MOST_PIXELS) {
        diagnostic_hint(
            report_blame(
                report, "dpi",
                "a PNG of %.0f x %.0f pixels is over the limit of 200,000 a side and 2,000 million in all",
                width, height),
            "lower dpi or cell-size");
        return NULL;
    }
    g_auto(Painter) painter = painter_new(drawing, dpi / INCH, RASTER_VERBS_A_PIECE);
    Canvas canvas = {&painter, (int)width, (int)height, .color = has_color(drawing)};
    canvas.stride = canvas.color ? canvas.width * 4 : (canvas.width + 3) / 4 * 4;
    g_autofree uint8_t *memory = g_malloc((size_t)canvas.stride * BAND_ROWS + (size_t)canvas.width);
    canvas.band = memory;
    canvas.indexes = memory + (size_t)canvas.stride * BAND_ROWS;
    Palette palette;
    canvas.palette = canvas.color && palette_of(drawing, &palette) ? &palette : NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    if (write_png(&canvas, dpi, out))
        return g_string_free_to_bytes(g_steal_pointer(&out));
    report_failure(report, "cannot draw a PNG: out of memory");
    return NULL;
}
