/* Colour in the cells. */
#pragma once

#include "figure/look.h"

/* The Look's own floor, or its heatmap; with neither, nothing. */
void floor_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
