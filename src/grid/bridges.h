/* A shape may leave its cells in several parts, as the letters of a word do. These make one piece of them. */
#pragma once

#include "grid/overlay.h"

/* Paints the shortest bridges that link the parts into the mask. False if there was only one part, or if
 * cancelled. */
bool bridges_paint(const Overlay *overlay, Mask *mask);

typedef struct {
    uint32_t kept_cells;
    uint32_t lost_cells; /* in the largest part that was removed */
    uint32_t lost_cell;  /* one of them */
} LargestPart;

/* Removes all but the largest part. */
LargestPart keep_largest_part(Overlay *overlay);
