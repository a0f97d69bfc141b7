/* A drawing as pixels in memory, for a caller that shows it. */
#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* On white, four bytes a pixel with no gap between rows; free() them. False with a diagnostic if there
 * would be too many, and without one if cancelled. */
bool pixels_draw(const Drawing *drawing, double dpi, int *width, int *height, uint8_t **rgba, Report *report);
