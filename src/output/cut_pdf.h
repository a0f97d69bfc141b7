/* A cut file as PDF, for cutters that are driven as printers. */
#pragma once

#include "laser/cutting.h"

/* `layers` is a set of LAYER_BITs. */
GBytes *cut_pdf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec, Report *report);
