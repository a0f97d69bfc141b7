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
/* Gives Vertices. Arcs break at their topmost, leftmost and so on, so the vertices alone have the bounds. */
GArray *arcs_fit(const Line *line);
