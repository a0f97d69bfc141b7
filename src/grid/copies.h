/* Several copies of a mesh as one grid, in which no cell of one is yet a neighbour of another's. */
#pragma once

#include "grid/grid.h"

/* The cells of copy i follow those of the copy before, moved by offsets[i]. The mesh must have no arcs. The
 * result may be changed until it is shared. */
Grid *grid_of_copies(const Grid *mesh, const Spot *offsets, uint32_t count);
