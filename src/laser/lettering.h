/* Words as areas to engrave, so that a cut file holds no live text. */
#pragma once

#include "draw/text.h"
#include "laser/region.h"

/* As large as fits the box. */
Region lettering(Geos *geos, const Text *text, Box box);
