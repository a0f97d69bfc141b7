/* The border of a shape's cells, matched to the shape's own edge.
 *
 * From a cell's centre through each of its border sides, a line meets the edge: that is the side's anchor.
 * Those lines cannot cross, so the anchors come in the same order along the edge as the sides do round the
 * border, and the corner between two sides belongs somewhere between their anchors. */
#pragma once

#include "grid/overlay.h"

typedef struct {
    Spot spot;
    bool is_bend; /* otherwise it only fills in a straight stretch */
} RimPoint;

typedef struct {
    guint loop, point;
} Anchor;

typedef struct {
    Overlay *overlay;
    GPtrArray *loops; /* round the outside and round each hole: a GArray of RimPoints, close together */
    Anchor *anchors;  /* by wall_of, for border sides */
} Rim;

/* If cancelled, it can only be cleared. */
Rim rim_new(Overlay *overlay);
/* The point of its loop at which a border side begins. */
guint rim_corner(const Rim *rim, uint32_t wall);
/* The index of the second wall's anchor, counted on from the first's, and so perhaps past the loop's end. */
guint rim_anchor_after(const Rim *rim, uint32_t first, uint32_t second);
void rim_clear(Rim *rim);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rim, rim_clear)

static inline const GArray *rim_loop(const Rim *rim, uint32_t wall) {
    return rim->loops->pdata[rim->anchors[wall].loop];
}

/* The index wraps round. */
static inline RimPoint loop_point(const GArray *loop, guint index) {
    return g_array_index(loop, RimPoint, index % loop->len);
}

/* The point nearest the target, of those after `first` and before `last`. */
guint loop_nearest(const GArray *loop, guint first, guint last, Spot target);
