/* Finds the narrowest place between lines.
 *
 * A narrow place is a pair of points on the lines such that the circle between them holds no other. So the
 * way between two walls is one, and a corner, where the distance only dwindles to nothing, is not. */
#pragma once

#include "laser/lines.h"

/* Inside and outside are for the edges of an area, as region_edges gives them. */
typedef enum { ON_EITHER_SIDE, ON_THE_INSIDE, ON_THE_OUTSIDE } Flank;

/* Its width, or `most` if none is narrower. The time that it takes grows with the square of `most`. */
double narrowest_within(const Lines *lines, Flank flank, double most);
/* The same for a width that is thought to be about `guess`. Gives that if there is no narrow place near. */
double narrowest_near(const Lines *lines, Flank flank, double guess);
