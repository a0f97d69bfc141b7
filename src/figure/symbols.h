/* What each mark looks like. Every one is drawn here, and differs from the rest by its shape alone. */
#pragma once

#include "figure/look.h"

typedef struct {
    CellRole role;
    char label;
    bool leads_down; /* of stairs */
    bool is_answer;  /* of a start */
} Symbol;

/* `width` is that of the circle that it about fills, in points. */
void symbol_draw(Drawing *drawing, Symbol symbol, const Look *look, Point center, double width);
/* Fits a letter or a number to a box. It is part of a symbol, so it is drawn as a shape and not as type. */
void symbol_draw_label(Drawing *drawing, const Look *look, const char *label, Box room, Paint paint);
