/* Clip art without transparency, and still as vectors, for printers that refuse it. */
#pragma once

#include "draw/drawing.h"

/* For paths that svg_read gave. Within each see-through shape, the opaque ones under it are drawn again in
 * blended colours. It is near enough for gleams and shadows, but one gradient cannot tint another. */
Drawing *drawing_blended(const Drawing *drawing);
