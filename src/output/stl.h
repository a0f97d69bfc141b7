#pragma once

#include "solid/surface.h"

/* Triangles as a binary STL, in millimetres. The label goes into its header, as far as there is room. */
GBytes *stl_encode(const GArray *triangles, const char *label);
