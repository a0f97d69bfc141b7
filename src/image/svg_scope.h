/* Where the reader of simplified SVG stands. */
#pragma once

#include <cairo.h>

#include "image/svg_tree.h"

/* An element as it is drawn. It inherits from the group or the <use> that draws it. */
typedef struct SvgScope SvgScope;
struct SvgScope {
    const SvgTree *tree;
    const SvgElement *element;
    const SvgScope *outer;
    cairo_matrix_t matrix; /* from the element's units to the drawing's */
    int depth;
};

/* Steps into an element. False if it is NULL, lies too deep, or has an attribute that the reader would lose.
 */
bool svg_enter(const SvgScope *outer, const SvgElement *element, SvgScope *scope);
/* The value of a property that is inherited, or "" if none is given. */
const char *svg_inherited(const SvgScope *scope, const char *name);
bool svg_is_hidden(const SvgScope *scope);
