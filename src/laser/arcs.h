/* Finds the straight lines and circular arcs in a line of many points. */
#pragma once

#include "laser/lines.h"

/* As in DXF, `bulge` is the tangent of a quarter of the turn on the way to the next vertex. It is positive
 * for a turn that is clockwise on the page. */
typedef struct {
    Point point;
    double bulge;
} Vertex;

typedef struct {
    Point center;
    double radius, turn;
} Arc;

/* The bulge must not be 0. */
Arc arc_of(Vertex from, Point to);
/* Gives Vertices. An arc is split where it is at its top, bottom, left or right, so the bounds of the
 * vertices are those of the whole. */
GArray *arcs_fit(const Line *line);
