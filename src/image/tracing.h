/* Smooth lines along the cracks between pixels. */
#pragma once

#include "base/path.h"

/* For each pixel's top left corner, the ways in which a crack leaves it. */
typedef struct {
    int width, height;
    uint8_t *ways;
} Cracks;

Cracks cracks_new(int width, int height);
void cracks_clear(Cracks *cracks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cracks, cracks_clear)

/* Pixels are counted along the rows. Neither of these may be in the last row or column. */
void cracks_add_above(Cracks *cracks, int pixel);
void cracks_add_left_of(Cracks *cracks, int pixel);

/* Appends every line of at least `shortest` pixels, and uses up the cracks. Those round an area give closed
 * lines, which enclose it by the even-odd rule. */
void cracks_trace(Cracks *cracks, int shortest, Transform transform, Path *path);
