/* Shapes from what users name. Each gives NULL with a report if there is no shape to be had. */
#pragma once

#include "base/document.h"
#include "draw/fonts.h"
#include "grid/shape.h"

/* A picture file, with a warning if the result is doubtful. With `finds_figure` it may have any plain ground,
 * and outline art is filled; without, the shape is whatever is neither transparent nor white. */
Shape *silhouette_of_file(const Host *host, Fonts *fonts, const Node *name, bool finds_figure,
                          Report *report);
/* Bold letters, in the font that `font` names or else the usual one. */
Shape *silhouette_of_text(Fonts *fonts, const char *words, Place place, const Node *font, Report *report);
