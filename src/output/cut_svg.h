/* A cut file as SVG. Cairo's SVG will not do: it cannot name layers, and puts transforms on scaled strokes.
 */
#pragma once

#include "laser/cutting.h"

/* `layers` is a set of LAYER_BITs. */
GBytes *cut_svg_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec, Report *report);
