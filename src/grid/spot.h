/* Points in integers. Whatever decides a maze is worked out in these, so that it is the same everywhere. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum { UNIT = 4096 }; /* a cell's width */

typedef struct {
    int64_t x, y;
} Spot;

/* -1, 0 or 1, for sorting. */
static inline int compare_numbers(int64_t a, int64_t b) {
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

static inline bool spot_equal(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}
static inline Spot spot_add(Spot a, Spot b) {
    return (Spot){a.x + b.x, a.y + b.y};
}
static inline Spot spot_minus(Spot a, Spot b) {
    return (Spot){a.x - b.x, a.y - b.y};
}
static inline Spot spot_scale(Spot a, int64_t times, int64_t over) {
    return (Spot){a.x * times / over, a.y * times / over};
}
static inline Spot spot_between(Spot a, Spot b, int64_t part, int64_t whole) {
    return spot_add(a, spot_scale(spot_minus(b, a), part, whole));
}

/* Quarter turns, as seen on the page. */
static inline Spot spot_turn_right(Spot a) {
    return (Spot){-a.y, a.x};
}
static inline Spot spot_turn_left(Spot a) {
    return (Spot){a.y, -a.x};
}

static inline int64_t spot_dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}
static inline int64_t spot_cross(Spot a, Spot b) {
    return a.x * b.y - a.y * b.x;
}
static inline int64_t spot_distance_squared(Spot a, Spot b) {
    return spot_dot(spot_minus(a, b), spot_minus(a, b));
}

/* The square root, rounded down. It is exact, however the machine rounds. */
static inline int64_t whole_root(int64_t square) {
    int64_t root = (int64_t)sqrt((double)square) + 1;
    while (root * root > square)
        root--;
    return root;
}

static inline int64_t spot_length(Spot a) {
    return whole_root(spot_dot(a, a));
}
static inline int64_t spot_distance(Spot a, Spot b) {
    return spot_length(spot_minus(a, b));
}

/* UNIT is a power of two, so a Spot comes back from a Point unchanged. */
static inline Point spot_point(Spot spot) {
    return (Point){(double)spot.x / UNIT, (double)spot.y / UNIT};
}
static inline Spot point_spot(Point point) {
    return (Spot){(int64_t)(point.x * UNIT), (int64_t)(point.y * UNIT)};
}

/* Where one segment meets another, from 0 at `from` to UNIT at `to`; -1 if they do not meet. */
static inline int64_t spot_meeting(Spot from, Spot to, Spot other_from, Spot other_to) {
    Spot along = spot_minus(to, from);
    Spot other_along = spot_minus(other_to, other_from);
    Spot apart = spot_minus(other_from, from);
    /* The lines meet at share / whole of this segment, and at other_share / whole of the other. */
    int64_t whole = spot_cross(along, other_along);
    int64_t share = spot_cross(apart, other_along);
    int64_t other_share = spot_cross(apart, along);
    if (whole < 0) {
        whole = -whole;
        share = -share;
        other_share = -other_share;
    }
    if (whole == 0 || share < 0 || share > whole || other_share < 0 || other_share > whole)
        return -1;
    return share * UNIT / whole;
}
