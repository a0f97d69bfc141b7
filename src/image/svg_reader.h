/* Reads simplified SVG: what usvg or Cairo's SVG surface writes, and our built-in pictures. */
#pragma once

#include "base/host.h"
#include "draw/drawing.h"

/* A Drawing whose longer side is 1,000 units. NULL if cancelled, or if the SVG has anything that this does
 * not know or a Drawing cannot hold, such as a filter, a mask, a pattern or a blend mode.
 *
 * The Host decodes embedded images, which get the name; it may be NULL. */
Drawing *svg_read(GBytes *simplified, const Host *host, const char *name);
