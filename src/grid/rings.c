/* A centre and rings round it. A ring has twice the cells of the last wherever they would grow too wide. */
#include "grid/tilings.h"

enum { FIRST_RING_CELLS = 8 };
#define ONE (INT64_C(1) << 30)
#define QUARTER_TURN INT64_C(1686629713) /* in radians, times ONE */

/* Clockwise from the top. By Taylor's series in integers, since libraries differ in a sine's last bit. */
static Spot polar(int64_t radius, int64_t part, int64_t whole) {
    part = (part % whole + whole) % whole;
    int64_t angle = 4 * part % whole * QUARTER_TURN / whole, term = ONE, sums[2] = {0, 0};
    for (int power = 0; term; term = term * angle / ONE / ++power)
        sums[power % 2] += power & 2 ? -term : term;
    Spot spot = spot_scale((Spot){sums[1], -sums[0]}, radius, ONE);
    for (int64_t quarter = 4 * part / whole; quarter > 0; quarter--)
        spot = (Spot){-spot.y, spot.x};
    return spot;
}

static int64_t cells_in_ring(int64_t ring) {
    int64_t cells = FIRST_RING_CELLS;
    while (314 * (2 * ring + 1) > 150 * cells) /* wider than 1.5 along its middle */
        cells *= 2;
    return cells;
}

void tile_rings(Mesh *mesh, int64_t rings, int64_t same_rings G_GNUC_UNUSED) {
    /* Angles are in halves of an outer cell, and begin one before the top, so that a gate can be there. */
    int64_t turn = 2 * cells_in_ring(rings);
    Spot corners[MOST_SIDES];
    for (int64_t i = 0; i < FIRST_RING_CELLS; i++)
        corners[i] = polar(UNIT, i * turn / FIRST_RING_CELLS - 1, turn);
    Face *center = mesh_add(mesh, 0, 0, corners, FIRST_RING_CELLS);
    center->arcs = 0xff;
    center->center = spot_point(center->spot = (Spot){0, 0});
    for (int64_t ring = 1; ring <= rings; ring++) {
        int64_t cells = cells_in_ring(ring), span = turn / cells,
                outer_sides = cells_in_ring(MIN(ring + 1, rings)) / cells;
        for (int64_t cell = 0; cell < cells; cell++) {
            int64_t from = cell * span - 1;
            unsigned count = 0;
            for (int64_t i = 0; i <= outer_sides; i++)
                corners[count++] = polar((ring + 1) * UNIT, from + i * span / outer_sides, turn);
            corners[count++] = polar(ring * UNIT, from + span, turn);
            corners[count++] = polar(ring * UNIT, from, turn);
            Face *face = mesh_add(mesh, (uint32_t)cell, (uint32_t)ring, corners, count);
            face->arcs = (uint8_t)((SIDE(outer_sides) - 1) | SIDE(count - 2));
            face->center = spot_point(face->spot = polar(ring * UNIT + UNIT / 2, from + span / 2, turn));
        }
    }
}
