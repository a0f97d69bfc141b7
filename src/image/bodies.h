/* The body of a picture: the broad part of it, within its edge and clear of its eyes, that a maze can fill.
 */
#pragma once

#include "draw/drawing.h"
#include "grid/shape.h"

typedef struct {
    const Drawing *picture;
    Box box; /* round the body, in the picture's units */
    Color color;
} Body;

/* NULL if the picture has no broad part. */
Shape *body_find(const Drawing *picture, Body *body);
