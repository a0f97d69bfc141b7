/* A grid cut to a shape, whose outer wall is the shape's own curve. */
#pragma once

#include "grid/kinds.h"
#include "grid/shape.h"

/* The size is that of the box that the shape is fitted into. NULL, with a report, if it is too small. */
Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report);
