/* A maze's walls, in each style. */
#pragma once

#include "figure/look.h"

void walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
