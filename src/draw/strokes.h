/* Joins separate lines that share their ends into long strokes. */
#pragma once

#include "base/geometry.h"

#include <glib.h>
#include <stdint.h>

/* A line between two numbered nodes. */
typedef struct {
    uint32_t nodes[2];
    Point leaving[2]; /* the line's direction away from each of its nodes */
    uint32_t tag;     /* for the caller */
} Edge;

/* One edge of a stroke. */
typedef struct {
    const Edge *edge;
    bool backward; /* it is drawn from its second node to its first */
    bool begins;   /* it is the first of its stroke */
    bool closes;   /* it is the last, and ends at the node where the stroke began */
} StrokeStep;

/* Takes Edges, and gives StrokeSteps in the order of drawing. Strokes run on through each node as straight as
 * they can. With `fewest`, closed strokes are spliced into those that they touch, which leaves one stroke for
 * every two nodes of odd degree. */
GArray *strokes_join(const GArray *edges, uint32_t node_count, bool fewest);
