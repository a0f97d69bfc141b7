/* A centre and rings round it. A ring has twice the cells of the last wherever they would grow too wide. */
#include "grid/tilings.h"

enum { FIRST_RING_CELLS = 8 };
#define ONE (INT64_C(1) << 30)           /* in fixed point */
#define QUARTER_TURN INT64_C(1686629713) /* in radians, times ONE */

/* The unit vector at an angle of less than a quarter turn, clockwise from the top. By Taylor's series in
 * integers, since libraries differ in a sine's last bit. */
static Spot direction_at(int64_t angle) {
    int64_t sine = 0;
    int64_t cosine = 0;
    int64_t term = ONE;
    for (int power = 0; term; power++) {
        int64_t signed_term = power % 4 < 2 ? term : -term;
        if (power % 2)
            sine += signed_term;
        else
            cosine += signed_term;
        term = term * angle / ONE / (power + 1);
    }
    return (Spot){sine, -cosine};
}

/* At `angle` clockwise from the top, in units of which a full turn has `turn`. */
static Spot polar(int64_t radius, int64_t angle, int64_t turn) {
    angle = (angle % turn + turn) % turn;
    int64_t quarters = 4 * angle / turn;
    int64_t rest = 4 * angle % turn * QUARTER_TURN / turn;
    Spot spot = spot_scale(direction_at(rest), radius, ONE);
    for (int64_t i = 0; i < quarters; i++)
        spot = spot_turn_right(spot);
    return spot;
}

static int64_t cells_in_ring(int64_t ring) {
    /* Along the ring's middle, in hundredths of its thickness. */
    enum { WIDEST_CELL = 150 };
    int64_t circumference = 314 * (2 * ring + 1);
    int64_t cells = FIRST_RING_CELLS;
    while (circumference > WIDEST_CELL * cells)
        cells *= 2;
    return cells;
}

/* Angles are in halves of an outermost cell. Each ring begins one half before the top, so that the middle of
 * a cell, and thus a gate, is exactly at the top. */
enum { FIRST_ANGLE = -1 };

static void add_center(Mesh *mesh, int64_t turn) {
    Spot corners[FIRST_RING_CELLS];
    for (int64_t i = 0; i < FIRST_RING_CELLS; i++)
        corners[i] = polar(UNIT, FIRST_ANGLE + i * turn / FIRST_RING_CELLS, turn);
    Face *face = mesh_add(mesh, 0, 0, corners, FIRST_RING_CELLS);
    face->arcs = (uint8_t)all_sides(FIRST_RING_CELLS);
    face_set_center(face, (Spot){0, 0});
}

/* Each cell has two outer sides if the next ring has twice the cells, and otherwise one. */
static void add_ring(Mesh *mesh, int64_t ring, unsigned outer_sides, int64_t turn) {
    int64_t cells = cells_in_ring(ring);
    int64_t span = turn / cells;
    int64_t radius = ring * UNIT;
    for (int64_t cell = 0; cell < cells; cell++) {
        int64_t from = FIRST_ANGLE + cell * span;
        Spot corners[MOST_SIDES];
        unsigned count = 0;
        for (int64_t i = 0; i <= outer_sides; i++)
            corners[count++] = polar(radius + UNIT, from + i * span / outer_sides, turn);
        unsigned inner_side = count;
        corners[count++] = polar(radius, from + span, turn);
        corners[count++] = polar(radius, from, turn);
        Face *face = mesh_add(mesh, (uint32_t)cell, (uint32_t)ring, corners, count);
        face->arcs = (uint8_t)(all_sides(outer_sides) | SIDE(inner_side));
        face_set_center(face, polar(radius + UNIT / 2, from + span / 2, turn));
    }
}

void tile_rings(Mesh *mesh, int64_t rings, int64_t same_rings G_GNUC_UNUSED) {
    int64_t turn = 2 * cells_in_ring(rings);
    add_center(mesh, turn);
    for (int64_t ring = 1; ring <= rings && !mesh->is_cancelled; ring++) {
        int64_t cells_outside = cells_in_ring(MIN(ring + 1, rings));
        add_ring(mesh, ring, (unsigned)(cells_outside / cells_in_ring(ring)), turn);
    }
}
