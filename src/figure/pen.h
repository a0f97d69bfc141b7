/* Draws a smooth line through points, and makes one line of each straight stretch. */
#pragma once

#include "base/path.h"

typedef struct {
    Path *path;
    Point at, heading;
    bool straight_pending; /* the line to `at` may yet grow, so it is not in the path */
} Pen;

void pen_begin(Pen *pen, Point at, Point heading);
/* Goes on, straight or by a bend, so as to pass through a point with the given heading. */
void pen_pass(Pen *pen, Point through, Point heading);
/* Goes straight on to a point, with a corner if it is not ahead. */
void pen_line(Pen *pen, Point to);
/* Makes a corner. */
void pen_turn(Pen *pen, Point heading);
/* Adds the pending line, if any. Call it before the path is used. */
void pen_flush(Pen *pen);
