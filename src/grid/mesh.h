/* Builds a Grid from its cells' corners. Cells that share two corners are neighbours. */
#pragma once

#include "grid/grid.h"

typedef struct {
    GArray *faces;
    GArray *spots;       /* by corner */
    uint32_t *slots;     /* a hash table of corners, each as its number plus 1 */
    uint32_t slot_count; /* a power of two */
    uint32_t tally;      /* for cancelled_after */
    bool is_cancelled;   /* set by mesh_add; whoever is adding cells should then stop */
} Mesh;

Mesh mesh_new(void);
/* The corner at a spot, shared with any cell that has named it already. */
uint32_t mesh_corner(Mesh *mesh, Spot spot);
/* A corner of its own, even if another is at the same spot. */
uint32_t mesh_new_corner(Mesh *mesh, Spot spot);
/* Corners run clockwise. Add cells row by row. The result may be adjusted until the next is added. */
Face *mesh_add(Mesh *mesh, uint32_t column, uint32_t row, const Spot *corners, unsigned count);
/* Sides shorter than `least_door` can never open, unless the cells would fall apart without them.
 * NULL if they do even so, or if cancelled. The grid has no gates yet. Empties the mesh. */
Grid *mesh_finish(Mesh *mesh, int64_t least_door);

static inline void face_set_center(Face *face, Spot spot) {
    face->spot = spot;
    face->center = spot_point(spot);
}
