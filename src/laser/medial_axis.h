/* The middle of a letter's ink: the centres of the largest discs that fit in it. Lengths are in glyph units.
 */
#pragma once

#include "laser/region.h"

enum { NO_JOINT = -1 };

/* Where branches meet, or where one turns a corner. */
typedef struct {
    Point point;
    double radius; /* of the disc there */
} Joint;

typedef struct {
    Line *line;
    int joints[2]; /* at its first point and its last; NO_JOINT for a free end, and for both of a ring */
    double radius; /* of its largest disc */
} Branch;

typedef struct {
    GArray *joints, *branches;
} MedialAxis;

/* Without the spurs that would run into the outline's corners. A dot leaves a branch of little or no length.
 */
MedialAxis medial_axis_of(Region ink);
void medial_axis_clear(MedialAxis *axis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MedialAxis, medial_axis_clear)
