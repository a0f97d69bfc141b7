/* The skin of a piece, as triangles. */
#pragma once

#include "laser/relief.h"

/* Corners lie on a lattice whose every point a float can hold, so that writing them rounds nothing. */
enum { LATTICE_STEPS_PER_MM = 1024 };

/* From the piece's front left corner: to the right, to the back, and up. */
typedef struct {
    int32_t x, y, z;
} Corner;

/* Anticlockwise, as seen from outside. */
typedef struct {
    Corner corners[3];
} Triangle;

/* Gives Triangles, which are proved to be closed: each edge is shared by just two, which run along it in
 * opposite directions. NULL with a report if that fails, and without one if the work is cancelled. */
GArray *surface_of(const Relief *relief, Report *report);
