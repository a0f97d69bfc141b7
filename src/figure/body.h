/* The picture that a maze lies inside. */
#pragma once

#include "figure/look.h"

/* Round the whole picture, in points about the grid's origin; empty if the maze lies in none. */
Box body_bounds(const Maze *maze, const Look *look, const Metrics *metrics);
/* Draws the picture, if there is one. On it, or where the Look has a ground, it paints the floor and the ways
 * in and out. */
void body_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);
