/* A grid cut to a shape, whose outer wall is the shape's own curve. */
#pragma once

#include "grid/kinds.h"
#include "grid/shape.h"

/* The shape is fitted into a grid of this size. NULL with a report if that is too small, and NULL without one
 * if cancelled. It warns if much of the shape is lost. */
Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report);
