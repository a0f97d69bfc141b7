#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* In millimetres, on white. NULL with a diagnostic if it fails, and without one if cancelled. */
GBytes *svg_encode(const Drawing *drawing, Report *report);
