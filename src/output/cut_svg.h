/* A cut file as SVG. Cairo cannot write it: it has no named layers, and gives scaled strokes transforms. */
#pragma once

#include "laser/cutting.h"

GBytes *cut_svg_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec);
