/* A drawing turned to face the other way. */
#pragma once

#include "draw/drawing.h"

/* What was at x is at `shift` - x. The drawing must have no text. */
Drawing *drawing_mirrored(const Drawing *drawing, double shift);
