/* A box divided into equal slots, in columns and rows, with gaps between them. */
#pragma once

#include "base/geometry.h"

typedef struct {
    Point corner;
    Size pitch; /* from one slot to the next */
    double gap;
    int columns;
} Slots;

static inline Slots slots_in(Box box, int columns, int rows, double gap) {
    Size pitch = {(box_width(box) + gap) / columns, (box_height(box) + gap) / rows};
    return (Slots){{box.left, box.top}, pitch, gap, columns};
}

/* Slots are counted from 0, in reading order. */
static inline Box slot_box(const Slots *slots, int index) {
    int column = index % slots->columns;
    int row = index / slots->columns;
    double left = slots->corner.x + column * slots->pitch.width;
    double top = slots->corner.y + row * slots->pitch.height;
    return (Box){left, top, left + slots->pitch.width - slots->gap, top + slots->pitch.height - slots->gap};
}
