/* How much of a shape is too thin or too small for the cells that it is fitted to. */
#pragma once

#include "grid/overlay.h"

/* The share of the outline that is more than a cell or two from any kept cell. Thin limbs have little area,
 * but much of the outline. */
int percent_of_outline_lost(const Overlay *overlay);
