/* A cut file as DXF, in millimetres with y upward. */
#pragma once

#include "laser/cutting.h"

GBytes *dxf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec);
