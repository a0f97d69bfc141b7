/* The tilings that repeat one or two shapes. */
#include "grid/tilings.h"

enum { HALF = UNIT / 2 };

void tile_squares(Mesh *mesh, int64_t columns, int64_t rows) {
    static const Spot SQUARE[] = {{0, 0}, {UNIT, 0}, {UNIT, UNIT}, {0, UNIT}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++)
            mesh_add_at(mesh, x, y, (Spot){x * UNIT, y * UNIT}, SQUARE, 4);
}

/* Flat side up, so that a gate at the top faces straight up. A cell's width is across its flats. */
void tile_hexagons(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { STEP = 1182 }; /* half a side */
    static const Spot HEXAGON[] = {{STEP, 0},        {3 * STEP, 0}, {4 * STEP, HALF},
                                   {3 * STEP, UNIT}, {STEP, UNIT},  {0, HALF}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++)
            mesh_add_at(mesh, x, y, (Spot){x * 3 * STEP, y * UNIT + x % 2 * HALF}, HEXAGON, 6);
}

void tile_triangles(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { HEIGHT = 3547 };
    static const Spot DOWN[] = {{0, 0}, {UNIT, 0}, {HALF, HEIGHT}};
    static const Spot UP[] = {{HALF, 0}, {UNIT, HEIGHT}, {0, HEIGHT}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++)
            mesh_add_at(mesh, x, y, (Spot){x * HALF, y * HEIGHT}, (x + y) % 2 ? DOWN : UP, 3);
}

/* The size counts the octagons. The squares below a row are numbered after it. */
void tile_octagons(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { CUT = 1200, REST = UNIT - CUT };
    static const Spot OCTAGON[] = {{CUT, 0},     {REST, 0},   {UNIT, CUT}, {UNIT, REST},
                                   {REST, UNIT}, {CUT, UNIT}, {0, REST},   {0, CUT}};
    static const Spot SQUARE[] = {{0, -CUT}, {CUT, 0}, {0, CUT}, {-CUT, 0}};
    for (int64_t y = 0; y < rows; y++) {
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++)
            mesh_add_at(mesh, x, y, (Spot){x * UNIT, y * UNIT}, OCTAGON, 8);
        for (int64_t x = 1; x < columns && y + 1 < rows && !mesh->is_cancelled; x++)
            mesh_add_at(mesh, columns + x - 1, y, (Spot){x * UNIT, (y + 1) * UNIT}, SQUARE, 4);
    }
}

/* Every second row has half a brick at each end. */
void tile_bricks(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { HEIGHT = 2560 };
    static const Spot BRICK[] = {{0, 0}, {HALF, 0}, {UNIT, 0}, {UNIT, HEIGHT}, {HALF, HEIGHT}, {0, HEIGHT}};
    static const Spot HALF_BRICK[] = {{0, 0}, {HALF, 0}, {HALF, HEIGHT}, {0, HEIGHT}};
    for (int64_t y = 0; y < rows; y++) {
        bool is_shifted = y % 2;
        int64_t count = is_shifted ? columns + 1 : columns;
        for (int64_t x = 0; x < count && !mesh->is_cancelled; x++) {
            Spot origin = {is_shifted ? MAX(0, x * UNIT - HALF) : x * UNIT, y * HEIGHT};
            if (is_shifted && (x == 0 || x == columns))
                mesh_add_at(mesh, x, y, origin, HALF_BRICK, 4);
            else
                mesh_add_at(mesh, x, y, origin, BRICK, 6);
        }
    }
}

/* Pentagons are squares in which every second lattice point is stretched into a slanting bar. Of the four
 * cells round a bar, two meet its ends and two lie along it. Points on the frame stay, to keep it straight.
 *
 * Writes a cell's one or two corners near the point `at`, from which the cell lies `inward`. Gives how many.
 */
static unsigned pentagon_corners(Spot at, Spot inward, Spot size, Spot *corners) {
    enum { REACH = 860 }; /* from a bar's middle to its end, along each axis */
    Spot point = spot_scale(at, UNIT, 1);
    bool is_on_frame = at.x == 0 || at.y == 0 || at.x == size.x || at.y == size.y;
    if ((at.x + at.y) % 2 == 0 || is_on_frame) {
        corners[0] = point;
        return 1;
    }
    Spot reach = spot_scale(inward, REACH, 1);
    bool bar_falls_rightward = at.x % 2;
    bool inward_falls_rightward = inward.x == inward.y;
    if (bar_falls_rightward == inward_falls_rightward) {
        corners[0] = spot_add(point, reach);
        return 1;
    }
    corners[0] = spot_add(point, spot_turn_right(reach));
    corners[1] = spot_add(point, spot_turn_left(reach));
    return 2;
}

void tile_pentagons(Mesh *mesh, int64_t columns, int64_t rows) {
    static const Spot INWARD[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    Spot size = {columns, rows};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++) {
            const Spot square[] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
            Spot corners[MOST_SIDES];
            unsigned count = 0;
            for (int i = 0; i < 4; i++)
                count += pentagon_corners(square[i], INWARD[i], size, corners + count);
            mesh_add(mesh, (uint32_t)x, (uint32_t)y, corners, count);
        }
}
