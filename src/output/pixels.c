#include "output/pixels.h"

#include "draw/paint.h"

#include <string.h>

enum { BAND_ROWS = 256, MOST_PIXELS_A_SIDE = 32000 };
#define MOST_PIXELS 250e6

static void reorder_as_rgba(uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++, bytes += 4) {
        uint32_t pixel;
        memcpy(&pixel, bytes, sizeof pixel);
        Color color = RGB(pixel);
        memcpy(bytes, (uint8_t[]){color.red, color.green, color.blue, 0xff}, 4);
    }
}

/* In bands, so that a cancel never waits for a fill of the whole page. */
static bool paint_bands(const Painter *painter, uint8_t *bytes, int width, int height) {
    for (int top = 0; top < height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, height - top);
        uint8_t *band = bytes + (size_t)top * width * 4;
        memset(band, 0xff, (size_t)rows * width * 4);
        if (!painter_paint_rows(painter, band, CAIRO_FORMAT_RGB24, width, top, rows))
            return false;
        reorder_as_rgba(band, (size_t)rows * width);
    }
    return true;
}

bool pixels_draw(const Drawing *drawing, double dpi, int *width, int *height, uint8_t **rgba,
                 Report *report) {
    *rgba = NULL;
    Size size = size_in_pixels(drawing->size, dpi);
    if (fmax(size.width, size.height) > MOST_PIXELS_A_SIDE || size.width * size.height > MOST_PIXELS) {
        Diagnostic *error = report_blame(
            report, "dpi", "%.0f x %.0f pixels is over the limit of 32,000 a side and 250 million in all",
            size.width, size.height);
        diagnostic_hint(error, "lower the dpi");
        return false;
    }
    *width = (int)size.width;
    *height = (int)size.height;
    g_auto(Painter) painter = painter_new(drawing, dpi / INCH, RASTER_VERBS_A_PIECE);
    uint8_t *bytes = malloc((size_t)*width * *height * 4);
    if (bytes && paint_bands(&painter, bytes, *width, *height)) {
        *rgba = bytes;
        return true;
    }
    free(bytes);
    painter_report_failure(&painter, "the page", report);
    return false;
}
