/* What the pictures of finished pieces share. */
#pragma once

#include "base/color.h"
#include "base/geometry.h"

/* How the page is seen: from above, or from one side and above. */
typedef struct {
    Point across, down; /* where (1, 0) and (0, 1) go */
    Point shift;
} View;

#define FROM_ABOVE ((View){{1, 0}, {0, 1}})

static inline Point view_point(View view, Point point) {
    return point_step(point_step(view.shift, view.across, point.x), view.down, point.y);
}

#define PALE_WOOD RGB(0xf3e3c3)
#define WOOD RGB(0xd9b27c)
#define GLASS RGB(0xdcedf7)
#define BURNT RGB(0x4a2f17)
