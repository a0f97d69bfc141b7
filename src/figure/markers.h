/* What shows the start and the finish. */
#pragma once

#include "figure/look.h"
#include "grid/outline.h"

void markers_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
bool marker_stands_outside(const Maze *maze, const Look *look, const End *end);
/* The gap in the outer wall. */
Door end_door(const Maze *maze, const End *end);
