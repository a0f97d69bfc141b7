#pragma once

#include "figure/look.h"

void block_walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
