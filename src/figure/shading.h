/* How wide the walls must be, corner by corner, for their ink to show a photo. In cell widths. */
#pragma once

#include "image/photo.h"
#include "maze/maze.h"

typedef struct {
    double thinnest, widest;
    double border; /* the outer wall's width, which does not vary */
    double clear;  /* no gap between walls is to be narrower */
} WidthLimits;

/* `walls` are the inner ones, as Edges. Gives a width for each of the grid's corners; the caller frees them.
 */
double *shading_widths(const Maze *maze, const GArray *walls, const Photo *photo, WidthLimits limits);
