/* Removing transparency, for printers that refuse it. */
#pragma once

#include "draw/drawing.h"

/* Replaces whatever is see-through with an opaque picture of how the drawing looks there, cut to its
 * outline. Opaque marks stay as they are. The pictures have at least this resolution, up to PRINT_DPI. */
void drawing_flatten(Drawing *drawing, double least_dpi);
