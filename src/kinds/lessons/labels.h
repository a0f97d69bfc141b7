/* Setting the labels of a lesson's cells. All is drawn about the grid's origin, in points. */
#pragma once

#include "kinds/lessons/label.h"

#define LARGEST_LABEL_TYPE 36.0

/* Lengths are in corridors. */
typedef struct {
    Size room;
    double largest; /* type */
    bool has_rings; /* in an answer, round each label of the route, so that the line does not cross it */
} LabelStyle;

/* The largest type in which every label fits its cell. */
double labels_size(const Maze *maze, const Look *look, const Metrics *metrics, const LabelStyle *style);
/* In an answer, those on the route are bold. */
void labels_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                 const LabelStyle *style);

/* The largest type, up to `size`, in which each of these fits the room. A label may be NULL. */
double label_size_to_fit(const Maze *maze, const Look *look, char *const *labels, size_t count, Size room,
                         double size);

/* For the edge of a tile or a box. */
Paint outline_paint(const Look *look, const Metrics *metrics, Color fill);
/* Such an edge is thin, so that nobody takes it for a wall. */
double heaviest_outline(double corridor);

static inline Size size_times(Size size, double factor) {
    return (Size){size.width * factor, size.height * factor};
}
