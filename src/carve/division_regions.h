#pragma once

#include "carve/carver.h"

/* Division on a grid that is not a plain rectangle. */
void carve_division_regions(const Carver *given);
