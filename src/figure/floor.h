/* Colour in the cells. */
#pragma once

#include "figure/figure.h"

void floor_draw(Drawing *drawing, const Maze *maze, const Metrics *metrics, const Floor *floor);
