/* What a user's SVG needs besides itself. These search its text, so that they work on any XML that a Host can
 * read, such as that with entities of its own. */
#pragma once

#include "base/document.h"
#include "draw/fonts.h"

/* Unzipped, and in UTF-8 if it was in UTF-16. NULL if it is zipped, and damaged or over the limit. */
GBytes *svg_unpacked(GBytes *file, size_t limit);
/* With the PNGs and JPEGs that it links to embedded, since a Host follows no link. Each link that is left
 * gets a warning; without a Host, all are left. */
GBytes *svg_with_links_embedded(GBytes *svg, const Host *host, const Node *name, Report *report);
void svg_warn_of_missing_fonts(GBytes *svg, Fonts *fonts, const Node *name, Report *report);
void svg_warn_of_browser_features(GBytes *svg, const Node *name, Report *report);
