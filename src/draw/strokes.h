/* Joins separate lines that share their ends into long strokes. */
#pragma once

#include "base/geometry.h"

#include <glib.h>
#include <stdint.h>

typedef struct {
    uint32_t nodes[2];
    Point leaving[2]; /* the line's direction away from each of its nodes */
    uint32_t tag;     /* for the caller */
} Strand;

/* One strand of a stroke, in the order drawn. */
typedef struct {
    const Strand *strand;
    bool backward;
    bool begins; /* its stroke */
    bool closes; /* it ends a stroke at the node where that began */

} Stitch;

/* Gives Stitches. Strokes run on through each node as straight as they can. With `fewest`, closed strokes
 * are spliced into those they touch, which leaves one stroke for every two nodes of odd degree. */
GArray *strokes_join(const GArray *strands, uint32_t node_count, bool fewest);
