#include "grid/contours.h"

enum { TOLERANCE = SUBPIXELS / 5 };

/* Where the cover is a half, between a pixel inside and its neighbour outside. */
static Spot crossing(const Mask *mask, Spot inside, Spot out) {
    int64_t within = mask_at(mask, inside.x, inside.y),
            without = mask_at(mask, inside.x + out.x, inside.y + out.y);
    Spot center = {inside.x * SUBPIXELS + SUBPIXELS / 2, inside.y * SUBPIXELS + SUBPIXELS / 2};
    return spot_add(center, spot_scale(out, SUBPIXELS * (2 * within - 255), 2 * (within - without)));
}

/* Walks the crack between pixels, from the top edge of `first` back round to it. */
static GArray *follow(const Mask *mask, Spot first, bool *top_is_traced) {
    GArray *contour = g_array_new(FALSE, FALSE, sizeof(Spot));
    Spot at = first, out = {0, -1};
    do {
        top_is_traced[at.y * mask->width + at.x] |= out.y < 0;
        Spot point = crossing(mask, at, out), heading = {-out.y, out.x};
        g_array_append_val(contour, point);
        Spot ahead = spot_add(at, heading), beyond = spot_add(ahead, out);
        if (!mask_covers(mask, ahead.x, ahead.y)) {
            out = heading;
        } else if (!mask_covers(mask, beyond.x, beyond.y)) {
            at = ahead;
        } else {
            at = beyond;
            out = (Spot){-heading.x, -heading.y};
        }
    } while (at.x != first.x || at.y != first.y || out.y >= 0);
    return contour;
}

/* The point between two that strays farthest from their line, or `first` if none strays. */
static guint farthest_stray(const GArray *contour, guint first, guint last) {
    Spot from = contour_spot(contour, first), to = contour_spot(contour, last);
    int64_t length = spot_distance(from, to), worst = TOLERANCE * MAX(length, 1);
    guint found = first;
    for (guint i = first + 1; i < last; i++) {
        Spot spot = contour_spot(contour, i);
        int64_t stray = length ? llabs(spot_cross(spot_minus(to, from), spot_minus(spot, from)))
                               : spot_distance(from, spot);
        found = stray > worst ? i : found;
        worst = MAX(worst, stray);
    }
    return found;
}

/* Douglas and Peucker's method. */
static GArray *simplified(const GArray *contour) {
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Spot));
    g_autofree guint *ends = g_new(guint, contour->len + 1);
    ends[0] = contour->len;
    for (guint first = 0, depth = 1; depth > 0;) {
        guint stray = farthest_stray(contour, first, ends[depth - 1]);
        if (stray != first) {
            ends[depth++] = stray;
        } else {
            g_array_append_val(kept, g_array_index(contour, Spot, first));
            first = ends[--depth];
        }
    }
    return kept;
}

GPtrArray *contours_trace(const Mask *mask) {
    GPtrArray *contours = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *top_is_traced = g_new0(bool, (size_t)mask->width * mask->height);
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (mask->cover[y * mask->width + x] >= 128 && !mask_covers(mask, x, y - 1) &&
                !top_is_traced[y * mask->width + x]) {
                g_autoptr(GArray) dense = follow(mask, (Spot){x, y}, top_is_traced);
                g_ptr_array_add(contours, simplified(dense));
            }
    return contours;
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
