/* A picture of a routed or printed piece, as it lies on a table. */
#pragma once

#include "draw/drawing.h"
#include "laser/relief.h"

Drawing *relief_preview(const Relief *relief, bool solved);
/* Adds its faces as seen from straight above. */
void relief_draw_plan(Drawing *drawing, const Relief *relief, Transform transform);
