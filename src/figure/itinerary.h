/* Below an answer: the keys that are fetched, or the stairs that are taken, in their order. */
#pragma once

#include "figure/look.h"

/* 0 unless the maze is solved, and there are several. */
double itinerary_height(const Maze *maze, const Look *look, Box above);
void itinerary_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
