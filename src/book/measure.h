/* The first pass of layout: how much room each block needs. */
#pragma once

#include "book/block.h"

#define ROUNDING_ERROR 1e-6

/* Sets the size of the block, and of all in it, for this much width. */
void measure_block(const LayoutContext *context, Block *block, double width);
/* The same for the children of a column, a row or a stack. Gives the size of them all together. */
Size measure_content(const LayoutContext *context, Block *block, double width);
/* The width that each child of a row gets. The caller frees the array. */
double *measure_row_widths(const LayoutContext *context, Block *row, double width);

/* The first child that is present has no gap before it, and neither has an absent one. */
double gap_before(const LayoutContext *context, const Block *parent, guint index);

static inline double star_size(const LayoutContext *context, const Element *stars) {
    return fmax(stars->size * context->zoom, 5);
}

/* Of all five. */
static inline Size stars_size(const LayoutContext *context, const Element *stars) {
    return (Size){5.9 * star_size(context, stars), 0.9 * star_size(context, stars)};
}
