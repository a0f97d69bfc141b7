/* The tilings that repeat one or two shapes. */
#include "grid/tilings.h"

enum { HALF = UNIT / 2 };

void tile_squares(Mesh *mesh, int64_t columns, int64_t rows) {
    static const Spot SQUARE[] = {{0, 0}, {UNIT, 0}, {UNIT, UNIT}, {0, UNIT}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns; x++)
            mesh_stamp(mesh, x, y, (Spot){x * UNIT, y * UNIT}, SQUARE, 4);
}

/* Flat side up, so that a gate at the top faces straight up. A cell's width is across its flats. */
void tile_hexagons(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { STEP = 1182 }; /* half a side */
    static const Spot HEXAGON[] = {{STEP, 0},        {3 * STEP, 0}, {4 * STEP, HALF},
                                   {3 * STEP, UNIT}, {STEP, UNIT},  {0, HALF}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns; x++)
            mesh_stamp(mesh, x, y, (Spot){x * 3 * STEP, y * UNIT + x % 2 * HALF}, HEXAGON, 6);
}

void tile_triangles(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { HEIGHT = 3547 };
    static const Spot DOWN[] = {{0, 0}, {UNIT, 0}, {HALF, HEIGHT}},
                      UP[] = {{HALF, 0}, {UNIT, HEIGHT}, {0, HEIGHT}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns; x++)
            mesh_stamp(mesh, x, y, (Spot){x * HALF, y * HEIGHT}, (x + y) % 2 ? DOWN : UP, 3);
}

/* The size counts the octagons. The squares below a row are numbered after it. */
void tile_octagons(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { CUT = 1200, REST = UNIT - CUT };
    static const Spot OCTAGON[] = {{CUT, 0},     {REST, 0},   {UNIT, CUT}, {UNIT, REST},
                                   {REST, UNIT}, {CUT, UNIT}, {0, REST},   {0, CUT}};
    static const Spot SQUARE[] = {{0, -CUT}, {CUT, 0}, {0, CUT}, {-CUT, 0}};
    for (int64_t y = 0; y < rows; y++) {
        for (int64_t x = 0; x < columns; x++)
            mesh_stamp(mesh, x, y, (Spot){x * UNIT, y * UNIT}, OCTAGON, 8);
        for (int64_t x = 1; x < columns && y + 1 < rows; x++)
            mesh_stamp(mesh, columns + x - 1, y, (Spot){x * UNIT, (y + 1) * UNIT}, SQUARE, 4);
    }
}

/* Every second row has half a brick at each end. */
void tile_bricks(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { HEIGHT = 2560 };
    static const Spot BRICK[] = {{0, 0}, {HALF, 0}, {UNIT, 0}, {UNIT, HEIGHT}, {HALF, HEIGHT}, {0, HEIGHT}};
    static const Spot BAT[] = {{0, 0}, {HALF, 0}, {HALF, HEIGHT}, {0, HEIGHT}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns + y % 2; x++) {
            bool is_half = y % 2 && (x == 0 || x == columns);
            mesh_stamp(mesh, x, y, (Spot){MAX(0, x * UNIT - y % 2 * HALF), y * HEIGHT}, is_half ? BAT : BRICK,
                       is_half ? 4 : 6);
        }
}

/* Squares in which every second corner is stretched into a slanting bar. Of the four cells round a bar, two
 * meet its ends and two lie along it. The border's corners stay put, which keeps the frame straight. */
void tile_pentagons(Mesh *mesh, int64_t columns, int64_t rows) {
    enum { REACH = 860 };
    static const Spot INWARD[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns; x++) {
            Spot corners[MOST_SIDES];
            unsigned count = 0;
            for (int i = 0; i < 4; i++) {
                Spot in = INWARD[i], at = {x + (in.x < 0), y + (in.y < 0)}, corner = spot_scale(at, UNIT, 1);
                if ((at.x + at.y) % 2 == 0 || at.x == 0 || at.y == 0 || at.x == columns || at.y == rows) {
                    corners[count++] = corner;
                } else if ((in.x == in.y) == at.x % 2) {
                    corners[count++] = spot_add(corner, spot_scale(in, REACH, 1));
                } else {
                    corners[count++] = spot_add(corner, (Spot){-in.y * REACH, in.x * REACH});
                    corners[count++] = spot_add(corner, (Spot){in.y * REACH, -in.x * REACH});
                }
            }
            mesh_add(mesh, (uint32_t)x, (uint32_t)y, corners, count);
        }
}
