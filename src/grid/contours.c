#include "grid/contours.h"

enum { TOLERANCE = SUBPIXELS / 5 }; /* how far a simplified contour may be from the traced one */

/* Where the cover is a half, between a pixel inside and its neighbour outside. */
static Spot edge_point(const Mask *mask, Spot pixel, Spot outward) {
    int64_t inside = mask_at(mask, pixel.x, pixel.y);
    int64_t outside = mask_at(mask, pixel.x + outward.x, pixel.y + outward.y);
    Spot center = {pixel.x * SUBPIXELS + SUBPIXELS / 2, pixel.y * SUBPIXELS + SUBPIXELS / 2};
    return spot_add(center,
                    spot_scale(outward, SUBPIXELS * (2 * inside - FULL_COVER), 2 * (inside - outside)));
}

/* Walks between the pixels inside and those outside, from the top edge of `first` back round to it. */
static GArray *trace_one(const Mask *mask, Spot first, bool *top_is_traced) {
    const Spot up = {0, -1};
    GArray *contour = g_array_new(FALSE, FALSE, sizeof(Spot));
    Spot pixel = first;
    Spot outward = up;
    do {
        if (spot_equal(outward, up))
            top_is_traced[pixel.y * mask->width + pixel.x] = true;
        Spot point = edge_point(mask, pixel, outward);
        g_array_append_val(contour, point);
        Spot ahead = spot_add(pixel, spot_turn_right(outward));
        Spot diagonal = spot_add(ahead, outward);
        if (!mask_covers(mask, ahead.x, ahead.y)) {
            outward = spot_turn_right(outward);
        } else if (!mask_covers(mask, diagonal.x, diagonal.y)) {
            pixel = ahead;
        } else {
            pixel = diagonal;
            outward = spot_turn_left(outward);
        }
    } while (!spot_equal(pixel, first) || !spot_equal(outward, up));
    return contour;
}

/* Of the points between two, the farthest from their line; or `first` if all are within the tolerance. */
static guint farthest_from_line(const GArray *contour, guint first, guint last) {
    Spot from = contour_spot(contour, first);
    Spot line = spot_minus(contour_spot(contour, last), from);
    /* A cross product is the distance times the line's length, so the tolerance is scaled to match. */
    int64_t length = spot_length(line);
    int64_t worst = TOLERANCE * MAX(length, 1);
    guint farthest = first;
    for (guint i = first + 1; i < last; i++) {
        Spot offset = spot_minus(contour_spot(contour, i), from);
        int64_t distance = length ? llabs(spot_cross(line, offset)) : spot_length(offset);
        if (distance > worst) {
            worst = distance;
            farthest = i;
        }
    }
    return farthest;
}

/* Douglas and Peucker's method: split a stretch at its farthest point until every stretch is straight. */
static GArray *simplified(const GArray *contour) {
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Spot));
    g_autofree guint *stretch_ends = g_new(guint, contour->len + 1);
    guint depth = 0;
    stretch_ends[depth++] = contour->len;
    guint first = 0;
    while (depth > 0) {
        guint farthest = farthest_from_line(contour, first, stretch_ends[depth - 1]);
        if (farthest != first) {
            stretch_ends[depth++] = farthest;
        } else {
            g_array_append_val(kept, g_array_index(contour, Spot, first));
            first = stretch_ends[--depth];
        }
    }
    return kept;
}

GPtrArray *contours_trace(const Mask *mask) {
    GPtrArray *contours = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *top_is_traced = g_new0(bool, (size_t)mask->width * mask->height);
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++) {
            int index = y * mask->width + x;
            bool top_is_edge = mask->cover[index] >= HALF_COVER && !mask_covers(mask, x, y - 1);
            if (top_is_edge && !top_is_traced[index]) {
                g_autoptr(GArray) traced = trace_one(mask, (Spot){x, y}, top_is_traced);
                g_ptr_array_add(contours, simplified(traced));
            }
        }
    return contours;
}

GArray *contour_subdivided(const GArray *contour, int64_t longest) {
    GArray *finer = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (guint i = 0; i < contour->len; i++) {
        Spot from = contour_spot(contour, i);
        Spot to = contour_spot(contour, i + 1);
        int64_t steps = (spot_distance(from, to) + longest - 1) / longest;
        for (int64_t step = 0; step < steps; step++) {
            Spot spot = spot_between(from, to, step, steps);
            g_array_append_val(finer, spot);
        }
    }
    return finer;
}

int64_t contour_double_area(const GArray *contour) {
    int64_t sum = 0;
    for (guint i = 0; i < contour->len; i++)
        sum += spot_cross(contour_spot(contour, i), contour_spot(contour, i + 1));
    return sum;
}

int64_t contour_length(const GArray *contour) {
    int64_t sum = 0;
    for (guint i = 0; i < contour->len; i++)
        sum += spot_distance(contour_spot(contour, i), contour_spot(contour, i + 1));
    return sum;
}
