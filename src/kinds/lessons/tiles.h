#pragma once

#include "figure/artist.h"

/* Each label on a tile, with gaps between so that nobody takes their edges for walls. */
extern const Artist TILES_ARTIST;
