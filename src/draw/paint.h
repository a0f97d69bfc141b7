/* Drawings through Cairo. */
#pragma once

#include "base/report.h"
#include "draw/drawing.h"

#include <cairo.h>

/* A drawing cut into short pieces with known bounds: Cairo takes a gigabyte for one vast stroke, and a
 * band of a large picture need not look at the pieces outside it. */
typedef struct {
    double scale; /* device units to the point */
    size_t verbs_a_piece;
    bool is_for_vectors;
    GArray *pieces;
    GHashTable *surfaces; /* of the pictures, by hash and size */
    const char *failed;   /* the name of a picture that gave no pixels */
} Painter;

enum { RASTER_VERBS_A_PIECE = 128 };

/* For a surface of pixels. The drawing must outlive the painter. */
Painter painter_new(const Drawing *drawing, double scale, size_t verbs_a_piece);
/* For a surface of vectors, on which pictures have the resolution of print. */
Painter painter_for_vectors(const Drawing *drawing, double scale, size_t verbs_a_piece);
/* Paints the pieces that reach into `window`, in device units, and leaves early if cancelled.
 * An A8 surface takes only opaque greys, and its alpha is their darkness. */
void painter_paint(const Painter *painter, cairo_t *cairo, Box window);
/* Paints some rows of the picture into memory, at Cairo's stride for the format. False if cancelled, or if
 * anything has failed. */
bool painter_paint_rows(const Painter *painter, uint8_t *memory, cairo_format_t format, int width, int top,
                        int rows);
/* Says why `what` could not be drawn, unless the work was cancelled. */
void painter_report_failure(const Painter *painter, const char *what, Report *report);
void painter_clear(Painter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Painter, painter_clear)

/* Paints over a raster, at so many pixels to the drawing's unit. */
void raster_paint(Raster *raster, const Drawing *drawing, double scale);

static inline Size size_in_pixels(Size points, double dpi) {
    return (Size){fmax(1, round(points.width * dpi / INCH)), fmax(1, round(points.height * dpi / INCH))};
}
