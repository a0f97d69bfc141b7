/* SVG through librsvg. Each gives NULL, or a new text that says what is wrong. */
#pragma once

#include "base/geometry.h"
#include "base/host.h"

char *host_svg_measure(MazepressPicture picture, Size *size);
char *host_svg_draw(MazepressPicture picture, Size size, MazepressCanvas canvas);
char *host_svg_simplify(MazepressPicture picture, MazepressBytes *simple);
