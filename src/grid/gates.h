/* Which sides of a mesh's border can be a way in. */
#pragma once

#include "grid/grid.h"

/* Those that face straight out of a rectangle or a circle. */
void gates_on_frame(Grid *grid);
/* Those on a shape's outside that are flat, wide enough, and have open space before them. */
void gates_on_outline(Grid *grid);
