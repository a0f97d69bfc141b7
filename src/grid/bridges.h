/* Makes one piece of a shape's cells. */
#pragma once

#include "grid/overlay.h"

/* Paints the shortest bridges that link the parts into the mask. False if there was only one part. */
bool bridges_paint(const Overlay *overlay, Mask *mask);
/* Removes all but the largest part, and gives how many cells it has. `stray` is a cell of the largest part
 * removed, and `strays` that part's size. */
uint32_t keep_largest_part(Overlay *overlay, uint32_t *stray, uint32_t *strays);
