/* A cut file as DXF, in millimetres with y upward. */
#pragma once

#include "laser/cutting.h"

/* `layers` is a set of LAYER_BITs. */
GBytes *dxf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec, Report *report);
