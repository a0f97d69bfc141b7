/* Makes a solid figure of a picture's ink. Stored mazes depend on every number and every rounding here. */
#pragma once

#include "grid/mask.h"

/* Round the pixels that are inside the shape; all 0 if there are none. */
PixelBox mask_bounds(const Mask *mask);
int64_t mask_area(const Mask *mask);
/* Whether it fills nearly all of its bounds. */
bool mask_is_rectangle(const Mask *mask);
bool mask_is_thin_lines(const Mask *mask);

/* Fills outline art and pinholes, and drops specks. Gives the percentage of the figure that was dropped. */
int mask_make_solid(Mask *mask);
