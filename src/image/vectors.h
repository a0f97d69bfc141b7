#pragma once

#include "draw/drawing.h"

#include <librsvg/rsvg.h>

/* The SVG's fills and strokes as a Drawing. NULL if that would not look like `proof`, its true picture. */
Drawing *vectors_of_svg(RsvgHandle *svg, Size size, const Raster *proof);
