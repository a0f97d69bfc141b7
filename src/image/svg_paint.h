/* The fills and strokes of simplified SVG. */
#pragma once

#include "draw/style.h"
#include "image/svg_scope.h"

/* The paint of a shape, in the drawing's units. False if a Paint cannot hold it. Clear it either way. */
bool svg_read_paint(const SvgScope *scope, Paint *paint);
