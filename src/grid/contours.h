/* A Mask's edges as closed polygons, with the shape on their right. */
#pragma once

#include "grid/mask.h"

/* Each is a GArray of Spots, in SUBPIXELS. */
GPtrArray *contours_trace(const Mask *mask);
/* The same polygon, with points added so that none is more than `longest` from the next. */
GArray *contour_subdivided(const GArray *contour, int64_t longest);
/* Twice the area; negative for a hole. */
int64_t contour_double_area(const GArray *contour);
int64_t contour_length(const GArray *contour);

/* The index wraps round. */
static inline Spot contour_spot(const GArray *contour, guint index) {
    return g_array_index(contour, Spot, index % contour->len);
}
