/* Sets words with maths in them: stacked fractions, exponents and roots. */
#pragma once

#include "draw/text.h"

typedef struct {
    Typesetter *typesetter;
    Font font;
    double least_type; /* that an exponent keeps to, as long as it stays smaller than its base */
    double least_line;
} MathsStyle;

/* Whether the text has anything that `typeset` would not set rightly. Its signs must be true ones. */
bool has_maths(const char *text);
/* In black, in centred lines of at most `width` where they can be broken. The drawing's size is that of the
 * whole. A formula runs from left to right in any script. */
Drawing *maths_set(const MathsStyle *style, const char *text, double width);
