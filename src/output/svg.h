#pragma once

#include "base/report.h"
#include "draw/drawing.h"

/* In millimetres, on white. */
GBytes *svg_encode(const Drawing *drawing, Report *report);
