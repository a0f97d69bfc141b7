#pragma once

#include "grid/grid.h"
#include "grid/shape.h"

/* A grid in the shape of a text, whose cells are as wide as its strokes. NULL, with a report, if the letters
 * are too intricate for that. */
Grid *grid_of_strokes(const Shape *text, Report *report);
