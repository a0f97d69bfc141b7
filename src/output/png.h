#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* On white, with the dpi recorded. A picture without colour is written as grey.
 * NULL with a diagnostic if it fails, and without one if cancelled. */
GBytes *png_encode(const Drawing *drawing, double dpi, Report *report);
/* The same on nothing. */
GBytes *png_encode_clear(const Drawing *drawing, double dpi, Report *report);
