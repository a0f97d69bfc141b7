/* A grid cut to a shape, whose outer wall is the shape's own curve. */
#pragma once

#include "grid/kinds.h"
#include "grid/shape.h"

/* The shape is fitted into a grid of this size. NULL with a report if that is too small, and NULL without one
 * if cancelled. */
Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report);
/* Warns if much of the shape is missing from a grid that was cut to it. */
void grid_warn_of_loss(const Grid *grid, const Shape *shape, Report *report);
