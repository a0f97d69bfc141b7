/* Colour in the cells. */
#pragma once

#include "figure/figure.h"

void floor_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                const Floor *floor);
/* Each cell by how far it is from the start. */
void heatmap_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
