/* A maze's passages as grooves in a board, for a router or a printer. What stays between them is the land. */
#pragma once

#include "laser/maze_regions.h"

typedef struct {
    double width;        /* or 0 for as wide as the cells allow */
    double usual_land;   /* where the size is left to us */
    double fragile_land; /* any thinner gets a warning */
} GrooveRules;

/* Sets the scale, and `scaled->wall` to the grooves' width. Reports a size at which they would run together.
 */
bool size_for_grooves(ScaledMaze *scaled, GrooveRules rules, Report *report);
Region grooves_region(const ScaledMaze *scaled);
/* The narrowest land is the wall, and the narrowest groove the gap. */
Clearances grooves_measure(const ScaledMaze *scaled, Region board, Region grooves);
