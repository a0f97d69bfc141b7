/* Lays out a template's part in a box: measures its blocks, gives each its place, and has it drawn. */
#pragma once

#include "book/layout_context.h"

/* Shrinks the type until the part fits. False, with nothing drawn, if it cannot be made to. */
bool layout_part(LayoutContext *context, const Element *part, Box box);
