#pragma once

#include "figure/look.h"

void solution_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
/* Bold enough, and never dashed, so that the cells it runs through read as a solid figure. */
void solution_draw_solid(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
/* In cell widths. The line breaks off `bridge_gap` short of each bridge that it passes under. */
void solution_trace(const Maze *maze, const Look *look, double bridge_gap, Path *path);
/* Where the line begins or ends, in cell widths: a little outside a gate, unless a marker stands there. */
Point solution_tip(const Maze *maze, const Look *look, const End *end);
/* Covers the line's ends, which may reach outside the walls. */
Box solution_overhang(const Maze *maze, const Look *look, const Metrics *metrics);
