/* Words as areas to engrave or as strokes to score, so that a cut file holds no live text. */
#pragma once

#include "draw/text.h"
#include "laser/region.h"

#define LETTERING_CAPITAL (0.715 * GLYPH_EM) /* the usual height of one */

/* `fit` takes the text from glyph units to the page. */
Region lettering(Geos *geos, const Text *text, Transform fit);
Lines *lettering_strokes(Geos *geos, const Text *text, Transform fit);
