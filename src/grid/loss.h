/* How much of a shape is missing from the cells that it is fitted to. */
#pragma once

#include "grid/overlay.h"

/* Outline is too fine if it is more than a cell or two from any kept cell. Thin limbs have little area, but
 * much of the outline. */
ShapeLoss loss_of_outline(const Overlay *overlay);
