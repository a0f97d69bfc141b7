#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* On white, with the dpi recorded. A picture without colour is written as grey. */
GBytes *png_encode(const Drawing *drawing, double dpi, Report *report);
