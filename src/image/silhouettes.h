/* Shapes from what users name. Each gives NULL with a report if there is no shape to be had. */
#pragma once

#include "base/document.h"
#include "draw/fonts.h"
#include "grid/shape.h"

/* A picture file, transparent round the shape or on white. */
Shape *silhouette_of_file(const Host *host, const Node *name, Report *report);
/* Bold letters, in the font that `font` names or else the usual one. */
Shape *silhouette_of_text(Fonts *fonts, const char *words, Place place, const Node *font, Report *report);
