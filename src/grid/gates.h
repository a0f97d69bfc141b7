/* Finds the sides of a mesh's border that can be a way in. If cancelled, some are missed. */
#pragma once

#include "grid/grid.h"

/* Those that face straight out of a rectangle or a circle. */
void gates_on_frame(Grid *grid);
/* Those on a shape's outside that are flat, wide enough, and have open space before them. */
void gates_on_outline(Grid *grid);
