/* Tells a picture's figure from a ground of any colour. All in integers: stored mazes depend on every number
 * and every rounding here. */
#pragma once

#include "grid/mask.h"
#include "image/scans.h"

typedef struct {
    Mask mask;
    bool has_busy_ground; /* as a photograph has, so that the mask is a guess */
    int dropped_percent;  /* of the figure, as specks */
} Cutout;

/* The picture is first shrunk by a whole factor, to `side` at most. */
Cutout cutout_of(Scan *picture, int side);
void cutout_clear(Cutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cutout, cutout_clear)
