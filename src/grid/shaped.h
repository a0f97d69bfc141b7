/* A grid cut to a shape, whose outer wall is the shape's own curve. */
#pragma once

#include "grid/kinds.h"
#include "grid/shape.h"

/* The size is that of the box that the shape is fitted into. NULL, with a report, if it is too small. */
Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report);
/* How many cells wide the shape's limbs are at this size, in hundredths. */
int64_t shape_thickness_in_cells(GridKind kind, int64_t columns, int64_t rows, const Shape *shape);
