/* A silhouette for a maze to fill, or for its solution to draw. */
#pragma once

#include "grid/mask.h"

/* IDs hold these numbers, and those of the built-in shapes that follow them. */
enum { SHAPE_NONE, SHAPE_OWN, FIRST_BUILT_IN_SHAPE };

typedef struct {
    int number;
    uint64_t hash; /* of the mask, which tells one user's shape from another */
    Mask mask;
    int64_t area;         /* in pixels */
    int64_t thickness;    /* the mean width of its limbs, in SUBPIXELS */
    int parts;            /* that do not touch */
    PixelBox last_letter; /* of a text, where its way out should be; or all 0 */
    int lines;            /* of a text; 0 for any other shape */
    bool runs_leftward;   /* of a text */
} Shape;

/* The built-in ones, from 0. */
const char *shape_choices(int index);
Shape *shape_built_in(int number);
/* Takes the mask. NULL if it is empty. */
Shape *shape_of_mask(Mask mask);
void shape_free(Shape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shape, shape_free)
