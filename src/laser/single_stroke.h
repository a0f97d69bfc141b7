/* A letter as a pen would write it, from the outline of any font. */
#pragma once

#include "laser/region.h"

/* Appends the strokes, which end where they meet. The ink is in glyph units. */
void single_stroke_trace(Region ink, Path *path);
