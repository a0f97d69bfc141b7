#pragma once

#include "grid/shape.h"

/* A text's mask with its letters linked in one chain: high and low in turn, so that the way has to follow
 * each letter, and from the end of a line to the line below. */
Mask letters_linked(const Shape *text);
