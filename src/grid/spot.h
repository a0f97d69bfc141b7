/* Points in integers. Whatever decides a maze is worked out in these, so that it is the same everywhere. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum { UNIT = 4096 }; /* a cell's width */

typedef struct {
    int64_t x, y;
} Spot;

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
static inline int64_t spot_dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}
static inline int64_t spot_cross(Spot a, Spot b) {
    return a.x * b.y - a.y * b.x;
}
static inline int64_t spot_distance_squared(Spot a, Spot b) {
    return spot_dot(spot_minus(a, b), spot_minus(a, b));
}

/* Exact, however the machine rounds. */
static inline int64_t whole_root(int64_t square) {
    int64_t root = (int64_t)sqrt((double)square) + 1;
    while (root * root > square)
        root--;
    return root;
}

static inline int64_t spot_distance(Spot a, Spot b) {
    return whole_root(spot_distance_squared(a, b));
}

/* UNIT is a power of two, so both ways are exact. */
static inline Point spot_point(Spot spot) {
    return (Point){(double)spot.x / UNIT, (double)spot.y / UNIT};
}
static inline Spot point_spot(Point point) {
    return (Spot){(int64_t)(point.x * UNIT), (int64_t)(point.y * UNIT)};
}

/* Where the segment from `from` to `to` meets that from `a` to `b`, in UNITs of the first's length; or -1. */
static inline int64_t spot_meeting(Spot from, Spot to, Spot a, Spot b) {
    Spot along = spot_minus(to, from), edge = spot_minus(b, a), apart = spot_minus(a, from);
    int64_t whole = spot_cross(along, edge), sign = whole < 0 ? -1 : 1;
    int64_t on_first = sign * spot_cross(apart, edge), on_second = sign * spot_cross(apart, along);
    whole *= sign;
    return whole && on_first >= 0 && on_first <= whole && on_second >= 0 && on_second <= whole
               ? on_first * UNIT / whole
               : -1;
}
