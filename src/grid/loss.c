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

/* Rings cut off a shape's corners at any size. */
static bool is_beyond_rings(const Grid *lattice, Spot spot) {
    return lattice->round && spot_length(spot) > point_spot((Point){lattice->bounds.right, 0}).x;
}

int percent_of_outline_lost(const Overlay *overlay) {
    g_auto(Mask) squares = squares_near_cells(overlay);
    int64_t length = 1; /* never 0, since it divides */
    int64_t lost = 0;
    for (guint i = 0; i < overlay->contours->len; i++) {
        const GArray *contour = overlay->contours->pdata[i];
        for (guint index = 0; index < contour->len; index++) {
            Spot from = contour_spot(contour, index);
            Spot to = contour_spot(contour, index + 1);
            Spot middle = spot_between(from, to, 1, 2);
            Spot square = square_of(overlay->lattice, middle);
            int64_t step = spot_distance(from, to);
            length += step;
            if (!mask_covers(&squares, square.x, square.y) && !is_beyond_rings(overlay->lattice, middle))
                lost += step;
        }
    }
    return (int)(lost * 100 / length);
}
