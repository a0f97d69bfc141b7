#pragma once

#include "figure/artist.h"

/* Numbers on tiles. Lines for a board's leaps would lie on top of each other, so an answer numbers its tiles
 * in order, and each points the way to the next. */
extern const Artist JUMP_TILES_ARTIST;
