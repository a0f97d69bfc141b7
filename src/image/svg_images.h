/* The images that are embedded in simplified SVG. Each function gives false if it cannot place one. */
#pragma once

#include "base/host.h"
#include "draw/drawing.h"
#include "image/svg_scope.h"

typedef struct {
    const Host *host;
    const char *name;     /* for messages */
    GHashTable *pictures; /* by element, so that each is decoded once; NULL until there is one */
} SvgImages;

void svg_images_clear(SvgImages *images);

bool svg_read_image(SvgImages *images, const SvgScope *scope, Drawing *drawing);
/* Cairo writes an image as a pattern that fills the sheet, within a clip that lets only one tile show. Any
 * other shape that is filled with a pattern gives false. */
bool svg_read_pattern_as_image(SvgImages *images, const SvgScope *scope, Drawing *drawing);
