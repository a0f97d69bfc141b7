#pragma once

#include "figure/artist.h"

/* Draws a maze as a wide road with a dashed line down its middle, which tells it from the gaps beside it. */
extern const Artist ROAD_ARTIST;

/* As its walls are; so a worksheet stays in black. */
bool road_is_in_color(const Look *look);
