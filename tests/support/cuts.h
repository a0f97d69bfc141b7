/* Reads an SVG or a DXF as a cutter's program would, in millimetres, without the product's own geometry. */
#pragma once

#include "base/geometry.h"
#include "support/program.h"

typedef struct {
    GPtrArray *strokes; /* of GArrays of Point, in the file's order, with y downward */
    int open;           /* how many strokes are not closed */
    int arcs, vertices;
    Box bounds;
    double length;
} Cuts;

/* `layer` is in lower case, or NULL for all. */
Cuts cuts_read(const char *path, const char *layer);
void cuts_clear(Cuts *cuts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cuts, cuts_clear)

/* The length that is burned twice. */
double cuts_doubled(const Cuts *cuts);
/* Between the end of each stroke and the start of the next. */
double cuts_travel(const Cuts *cuts);
Box cuts_stroke_bounds(const Cuts *cuts, guint index);
/* Of the material that closed strokes leave once the kerf has burned away; -1 if an outline is invalid. */
int cuts_pieces(const Cuts *cuts, double kerf);
/* In how many parts of the largest hole a ball can roll. */
int cuts_ball_regions(const Cuts *cuts, double kerf, double ball);
/* Whether all of the box is on the material. */
bool cuts_hold(const Cuts *cuts, Box box);

typedef struct {
    int pieces, holes;
    double area;
} Topology;

/* Of all that is within a distance of the strokes, or of what they enclose. Areas shrink by a negative one.
 */
Topology cuts_grown(const Cuts *cuts, bool are_areas, double distance);
