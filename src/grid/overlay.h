/* A shape laid over a lattice of cells: which of them it holds, and which are still neighbours. */
#pragma once

#include "grid/contours.h"
#include "grid/grid.h"

typedef struct {
    Grid *lattice; /* our own, whose links are cut wherever the shape's edge comes between two centres */
    Links *uncut;
    bool *kept;
    GPtrArray *contours; /* in the lattice's Spots */
    GPtrArray *bands;    /* by strip of UNIT from the top: a GArray of the Edges that reach into it */
    Spot origin;         /* of the mask */
    int64_t times, over; /* Spots to a SUBPIXEL */
} Overlay;

/* A place on a contour. */
typedef struct {
    guint contour, edge;
    Spot spot;
} Crossing;

/* Centres the mask on the lattice, as large as it fits. */
Overlay overlay_new(Grid *lattice, const Mask *mask);
/* Works out `kept` and the links afresh, for a mask of the same size. */
void overlay_apply(Overlay *overlay, const Mask *mask);
/* Where a segment first meets the shape's edge. */
bool overlay_crossing(const Overlay *overlay, Spot from, Spot to, Crossing *crossing);
void overlay_remove(Overlay *overlay, uint32_t cell);
void overlay_clear(Overlay *overlay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Overlay, overlay_clear)
