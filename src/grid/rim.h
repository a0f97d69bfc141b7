/* The border of a shape's cells, matched to the shape's own edge.
 *
 * From a cell's centre through each of its border sides, a line meets the edge: that is the side's anchor.
 * Those lines cannot cross, so the anchors come in the same order along the edge as the sides do round the
 * border, and the corner between two sides belongs somewhere between their anchors. */
#pragma once

#include "grid/overlay.h"

typedef struct {
    Spot spot;
    bool turns; /* otherwise it only fills in a straight stretch */
} RimPoint;

typedef struct {
    guint loop, point;
} Anchor;

typedef struct {
    Overlay *overlay;
    GPtrArray *loops; /* each a GArray of RimPoints, close together */
    Anchor *anchors;  /* by wall_of, for border sides */
} Rim;

Rim rim_new(Overlay *overlay);
/* Removes the cells of which too little is inside the shape. Their neighbours take their room. */
void rim_absorb_slivers(Rim *rim);
/* The point of its loop at which a border side begins. */
guint rim_corner(const Rim *rim, uint32_t wall);
void rim_clear(Rim *rim);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rim, rim_clear)

/* The border side that follows, clockwise round the cells, or the one before. */
uint32_t rim_step(const Grid *lattice, uint32_t wall, bool backward);

static inline const GArray *rim_loop(const Rim *rim, uint32_t wall) {
    return rim->loops->pdata[rim->anchors[wall].loop];
}

static inline RimPoint loop_point(const GArray *loop, guint index) {
    return g_array_index(loop, RimPoint, index % loop->len);
}
