/* Text on the pages that no template lays out: a poster, and a kit's instructions. */
#pragma once

#include "book/book.h"

typedef struct {
    double size;
    bool bold;
    Color color;
    Align align;
} PlainType;

/* Draws lines from the top of the box, in the font of the template's markers, and gives their height. */
double draw_plain_text(Drawing *drawing, const Design *design, const char *words, PlainType type, Box box);
