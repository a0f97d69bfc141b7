/* Drawings through Cairo. */
#pragma once

#include "draw/drawing.h"

#include <cairo.h>

/* A drawing cut into short pieces with known bounds: Cairo takes a gigabyte for one vast stroke, and a
 * band of a large picture need not look at the pieces outside it. */
typedef struct {
    double scale; /* device units to the point */
    GArray *pieces;
} Painter;

enum { RASTER_VERBS_A_PIECE = 128 };

Painter painter_new(const Drawing *drawing, double scale, size_t verbs_a_piece);
/* Paints the pieces that reach into `window`, in device units. On an A8 surface, alpha is darkness. */
void painter_paint(const Painter *painter, cairo_t *cairo, Box window);
void painter_clear(Painter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Painter, painter_clear)
