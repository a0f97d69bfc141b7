#include "grid/loss.h"

#include "base/long_loops.h"

enum { MARGIN = 2 }; /* in squares, round the lattice */

/* Which square of one UNIT a spot lies in. */
static Spot square_of(const Grid *lattice, Spot spot) {
    Spot offset = spot_minus(spot, point_spot((Point){lattice->bounds.left, lattice->bounds.top}));
    return (Spot){offset.x / UNIT + MARGIN, offset.y / UNIT + MARGIN};
}

/* Covers the squares that hold a kept cell, and those next to them. */
static Mask squares_near_cells(const Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    Spot last = square_of(lattice, point_spot((Point){lattice->bounds.right, lattice->bounds.bottom}));
    Mask squares = mask_new((int)last.x + MARGIN, (int)last.y + MARGIN);
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count)) {
        if (!overlay->kept[cell])
            continue;
        Spot square = square_of(lattice, grid_spot(lattice, cell));
        for (int64_t y = square.y - 1; y <= square.y + 1; y++)
            memset(squares.cover + y * squares.width + square.x - 1, FULL_COVER, 3);
    }
    return squares;
}

typedef enum { REACHED, TOO_FINE, BEYOND_RINGS, FATE_COUNT } Fate;

/* The cells of the last ring stretch to the outline, which looks right for a short way. */
static Fate fate_of(const Grid *lattice, const Mask *squares, Spot spot) {
    int64_t radius = point_spot((Point){lattice->bounds.right, 0}).x;
    if (lattice->round && spot_length(spot) > radius)
        return spot_length(spot) > radius + radius / 6 ? BEYOND_RINGS : REACHED;
    Spot square = square_of(lattice, spot);
    return mask_covers(squares, square.x, square.y) ? REACHED : TOO_FINE;
}

ShapeLoss loss_of_outline(const Overlay *overlay) {
    g_auto(Mask) squares = squares_near_cells(overlay);
    int64_t lengths[FATE_COUNT] = {0};
    for (guint i = 0; i < overlay->contours->len; i++) {
        const GArray *contour = overlay->contours->pdata[i];
        for (guint index = 0; index < contour->len; index++) {
            Spot from = contour_spot(contour, index);
            Spot to = contour_spot(contour, index + 1);
            int64_t length = spot_distance(from, to);
            int64_t pieces = length / UNIT + 1; /* a straight edge may pass many cells */
            for (int64_t piece = 0; piece < pieces; piece++) {
                Spot middle = spot_between(from, to, 2 * piece + 1, 2 * pieces);
                lengths[fate_of(overlay->lattice, &squares, middle)] += length / pieces;
            }
        }
    }
    int64_t whole = MAX(1, lengths[REACHED] + lengths[TOO_FINE] + lengths[BEYOND_RINGS]);
    return (ShapeLoss){(int)(lengths[TOO_FINE] * 100 / whole), (int)(lengths[BEYOND_RINGS] * 100 / whole)};
}
