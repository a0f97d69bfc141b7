#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* In millimetres, on white. NULL with a diagnostic if it fails, and without one if cancelled. */
GBytes *svg_encode(const Drawing *drawing, Report *report);
/* The same on nothing. */
GBytes *svg_encode_clear(const Drawing *drawing, Report *report);
