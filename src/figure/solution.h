#pragma once

#include "figure/figure.h"

void solution_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Color color);
/* In cell widths. The line breaks off `bridge_gap` short of each bridge that it passes under. */
void solution_trace(const Maze *maze, const Look *look, double bridge_gap, Path *path);
/* Covers the line's ends, which may reach outside the walls. */
Box solution_overhang(const Maze *maze, const Look *look, const Metrics *metrics);
