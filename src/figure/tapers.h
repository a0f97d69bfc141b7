/* Walls whose width changes from corner to corner, as outlines to be filled. In cell widths. */
#pragma once

#include "draw/drawing.h"
#include "grid/grid.h"

/* `walls` are Edges, and `widths` is by corner. A paint that is `square` gets square ends and joints. */
void tapers_draw(Drawing *drawing, const Grid *grid, const GArray *walls, const double *widths, Paint paint,
                 Transform transform);
