/* The clips and the opacity of simplified SVG. A function that reads gives false if a Drawing cannot hold
 * what it finds. Each that takes `content` replaces it. */
#pragma once

#include "draw/drawing.h"
#include "image/svg_scope.h"

void svg_make_group(Drawing **content, Grouping grouping);
/* Such a clip is best left out: Cairo sets a box round nearly everything, and most pictures keep within
 * their viewBox. */
bool svg_cuts_nothing(const Path *clip, const Drawing *content);

/* The outline of the element's clip, in the drawing's units. False if it has none. */
bool svg_read_clip(const SvgScope *scope, Path *outline);
/* Applies the element's clip, if it has one. */
bool svg_apply_clip(const SvgScope *scope, Drawing **content);

bool svg_read_opacity(const SvgScope *scope, double *opacity);
void svg_apply_opacity(double opacity, Drawing **content);
