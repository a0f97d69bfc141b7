#pragma once

#include "figure/figure.h"

void solution_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Color color);
/* Covers the line's ends, which may reach outside the walls. */
Box solution_overhang(const Maze *maze, const Look *look, const Metrics *metrics);
