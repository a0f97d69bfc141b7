/* Which parts of a box are still free. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    Box box;
    double step; /* the side of the squares that it is divided into */
    int columns, rows;
    uint8_t *taken;
    int *sums; /* of the taken squares above and to the left of each corner */
} Space;

/* All of the box that has no ink of the drawing's. */
Space space_round(const Drawing *drawing, Box box);
void space_clear(Space *space);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Space, space_clear)

bool space_is_free(const Space *space, Box box);
void space_take(Space *space, Box box);
