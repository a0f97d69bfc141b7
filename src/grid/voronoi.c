/* Irregular cells round scattered sites, one site in each square.
 *
 * Four neighbouring sites make two Delaunay triangles, and each triangle gives the cells a corner. A true
 * Voronoi corner is the circumcentre. Ours is drawn part of the way to the centroid, which lengthens the
 * shortest sides. */
#include "base/random.h"
#include "grid/tilings.h"

enum { SCATTER = UNIT * 31 / 100 };

static Spot site(int64_t x, int64_t y) {
    uint64_t hash = hash_add((uint64_t)x, (uint64_t)y);
    int64_t across = (int64_t)(hash % (2 * SCATTER + 1)) - SCATTER,
            down = (int64_t)((hash >> 32) % (2 * SCATTER + 1)) - SCATTER;
    return (Spot){x * UNIT + UNIT / 2 + across, y * UNIT + UNIT / 2 + down};
}

/* Of a clockwise triangle, relative to its first corner. */
static Spot circumcenter(Spot a, Spot b, Spot c) {
    b = spot_minus(b, a);
    c = spot_minus(c, a);
    Spot sum = {c.y * spot_dot(b, b) - b.y * spot_dot(c, c), b.x * spot_dot(c, c) - c.x * spot_dot(b, b)};
    return spot_scale(sum, 1, 2 * spot_cross(b, c));
}

static Spot corner_of(Spot a, Spot b, Spot c) {
    Spot centroid = spot_scale(spot_add(spot_minus(b, a), spot_minus(c, a)), 1, 3);
    return spot_add(a, spot_between(circumcenter(a, b, c), centroid, 2, 5));
}

/* Whether the four sites, clockwise, are rightly split from the first to the third. */
static bool splits_at_first(const Spot sites[4]) {
    for (int i = 0; i < 4; i++)
        if (spot_cross(spot_minus(sites[(i + 1) % 4], sites[i]), spot_minus(sites[(i + 3) % 4], sites[i])) <=
            0)
            return i % 2 == 0;
    Spot center = spot_add(sites[0], circumcenter(sites[0], sites[1], sites[2]));
    return spot_distance_squared(center, sites[3]) >= spot_distance_squared(center, sites[0]);
}

/* Adds the corners that the sites round the lattice point `at` give to the one numbered `own`. */
static unsigned add_corners(Spot at, int own, Spot size, Spot *corners) {
    if (at.x == 0 || at.y == 0 || at.x == size.x || at.y == size.y) {
        Spot before = site(MAX(at.x - 1, 0), MAX(at.y - 1, 0)),
             after = site(MIN(at.x, size.x - 1), MIN(at.y, size.y - 1));
        Spot middle = spot_between(before, after, 1, 2);
        corners[0] = (Spot){at.x % size.x ? middle.x : at.x * UNIT, at.y % size.y ? middle.y : at.y * UNIT};
        return 1;
    }
    Spot sites[] = {site(at.x - 1, at.y - 1), site(at.x, at.y - 1), site(at.x, at.y), site(at.x - 1, at.y)};
    unsigned count = 0;
    if (splits_at_first(sites) == (own % 2 == 0)) /* the diagonal ends here, so both triangles do */
        for (int turn = 1; turn <= 3; turn += 2)
            corners[count++] =
                corner_of(sites[(own + turn) % 4], sites[(own + turn + 1) % 4], sites[(own + turn + 3) % 4]);
    else
        corners[count++] = corner_of(sites[own], sites[(own + 1) % 4], sites[(own + 3) % 4]);
    return count;
}

void tile_voronoi(Mesh *mesh, int64_t columns, int64_t rows) {
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns; x++) {
            Spot corners[MOST_SIDES];
            unsigned count = 0;
            for (int i = 0; i < 4; i++)
                count += add_corners((Spot){x + (i == 1 || i == 2), y + i / 2}, (i + 2) % 4,
                                     (Spot){columns, rows}, corners + count);
            mesh_add(mesh, (uint32_t)x, (uint32_t)y, corners, count);
        }
}
