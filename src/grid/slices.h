/* Cuts a thin shape across its strokes, as one slices a loaf, into pieces about as long as they are wide. */
#pragma once

#include "grid/mask.h"

enum { MOST_CUTS = 4 }; /* round a slice, wherever a further cut can keep it to that */

/* A point on the edge of a slice. Following `next` goes clockwise round the slice. */
typedef struct {
    Spot spot; /* in SUBPIXELS */
    uint32_t next, previous;
    bool begins_cut; /* the edge to the next one is a cut, and not the shape's outline */
} SlicePoint;

/* The points of all the slices. `thickness` is that of the strokes. */
GArray *slices_of(const Mask *mask, int64_t thickness);
