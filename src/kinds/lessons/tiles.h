#pragma once

#include "figure/artist.h"

/* Each label on a tile, with gaps between so that nobody takes their edges for walls. */
extern const Artist TILES_ARTIST;

/* For a row's `label_pitch`. The young get type of 14 pt where others get 10. */
double tiles_label_pitch(const Recipe *recipe);
