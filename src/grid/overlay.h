/* A shape laid over a lattice, which is a whole mesh: which of its cells the shape holds, and which of
 * those are still neighbours. */
#pragma once

#include "grid/contours.h"
#include "grid/grid.h"

typedef struct {
    Grid *lattice;       /* its links are cut wherever the shape's edge comes between two cells' centres */
    Links *uncut;        /* the links as they were */
    bool *kept;          /* by cell */
    GPtrArray *contours; /* in the lattice's Spots */
    GPtrArray *bands;    /* for each strip of one UNIT from the top, a GArray of the edges that enter it */
    Spot origin;         /* where the mask's top left corner lies */
    int64_t lattice_length, mask_length; /* the scale, as one length in the Spots of each */
} Overlay;

/* A place on a contour. */
typedef struct {
    guint contour, edge;
    Spot spot;
} ContourPlace;

/* Centres the mask on the lattice, as large as it fits. The lattice will be changed, so it may not be shared.
 */
Overlay overlay_new(Grid *lattice, const Mask *mask);
/* Works out `kept` and the links afresh, for a mask of the same size. */
void overlay_apply(Overlay *overlay, const Mask *mask);
/* Finds where a segment first meets the shape's edge, if it does. */
bool overlay_crossing(const Overlay *overlay, Spot from, Spot to, ContourPlace *crossing);
Spot overlay_spot_in_mask(const Overlay *overlay, Spot in_lattice);
/* Round the mask without its margin, in cell widths. */
Box overlay_shape_box(const Overlay *overlay, const Mask *mask);
void overlay_remove(Overlay *overlay, uint32_t cell);
void overlay_clear(Overlay *overlay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Overlay, overlay_clear)
