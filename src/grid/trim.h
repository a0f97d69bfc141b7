#pragma once

#include "grid/rim.h"

/* A new grid of the cells that a shape kept, in which those on the border reach exactly to the rim. It has
 * no gates yet. `least_door`, and a result of NULL, are as for mesh_finish. */
Grid *trim_to_rim(const Rim *rim, int64_t least_door);
