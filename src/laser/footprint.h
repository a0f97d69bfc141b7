/* The room that a part takes on a sheet. */
#pragma once

#include "laser/cutting.h"

enum { FOOTPRINT_SIDES = 24 }; /* a multiple of six, so that discs pack as closely as they can */

/* A polygon round the part: how far it reaches in each of so many directions, clockwise from the right. */
typedef struct {
    double reach[FOOTPRINT_SIDES];
} Footprint;

Footprint footprint_of(const Cutting *part, Transform transform);
Footprint footprint_moved(const Footprint *footprint, Point by);
Box footprint_bounds(const Footprint *footprint);
/* How far down `moving` must go to lie below `fixed`, with a gap between them. It is negative if it could
 * rise, and -INFINITY if the two pass side by side. */
double footprint_descent(const Footprint *moving, const Footprint *fixed, double gap);

/* Within the cut that frees the part or, if no one cut does, within its bounds. */
double part_area(const Cutting *part);
