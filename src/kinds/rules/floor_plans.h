/* How the floors of a maze stand on the page, and how they are drawn. */
#pragma once

#include "figure/artist.h"

/* The recipe's floors as one grid, from the lowest up, with room for their captions. It has no stairs. */
Grid *floor_plans_grid(const Recipe *recipe, const Grid *floor);

extern const Artist FLOOR_PLANS_ARTIST;
