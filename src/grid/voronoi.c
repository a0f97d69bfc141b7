/* Irregular cells round scattered sites, one site in each square.
 *
 * Four neighbouring sites make two Delaunay triangles, and each triangle gives the cells a corner. A true
 * Voronoi corner is the circumcentre. Ours is moved part of the way to the centroid, which lengthens the
 * shortest sides. */
#include "base/random.h"
#include "grid/tilings.h"

enum { SCATTER = UNIT * 31 / 100 }; /* how far a site may be from its square's middle, along each axis */

static Spot site(int64_t x, int64_t y) {
    uint64_t hash = hash_add((uint64_t)x, (uint64_t)y);
    int64_t across = (int64_t)(hash % (2 * SCATTER + 1)) - SCATTER;
    int64_t down = (int64_t)((hash >> 32) % (2 * SCATTER + 1)) - SCATTER;
    return (Spot){x * UNIT + UNIT / 2 + across, y * UNIT + UNIT / 2 + down};
}

/* Of a clockwise triangle, relative to its first corner. */
static Spot circumcenter(Spot a, Spot b, Spot c) {
    b = spot_minus(b, a);
    c = spot_minus(c, a);
    Spot sum = {c.y * spot_dot(b, b) - b.y * spot_dot(c, c), b.x * spot_dot(c, c) - c.x * spot_dot(b, b)};
    return spot_scale(sum, 1, 2 * spot_cross(b, c));
}

/* The corner given by the triangle of one of four sites and the two on either side of it. */
static Spot corner_of_triangle(const Spot sites[4], int apex) {
    Spot a = sites[apex];
    Spot b = sites[(apex + 1) % 4];
    Spot c = sites[(apex + 3) % 4];
    Spot centroid = spot_scale(spot_add(spot_minus(b, a), spot_minus(c, a)), 1, 3);
    return spot_add(a, spot_between(circumcenter(a, b, c), centroid, 2, 5));
}

/* Of four sites in clockwise order: 0 if their Delaunay diagonal joins the even ones, 1 if the odd. */
static int diagonal_of(const Spot sites[4]) {
    for (int i = 0; i < 4; i++) {
        Spot to_next = spot_minus(sites[(i + 1) % 4], sites[i]);
        Spot to_previous = spot_minus(sites[(i + 3) % 4], sites[i]);
        bool is_concave = spot_cross(to_next, to_previous) <= 0;
        if (is_concave)
            return i % 2;
    }
    Spot center = spot_add(sites[0], circumcenter(sites[0], sites[1], sites[2]));
    bool last_is_in_circle =
        spot_distance_squared(center, sites[3]) < spot_distance_squared(center, sites[0]);
    return last_is_in_circle ? 1 : 0;
}

/* On the frame, midway between the two sites beside the lattice point `at`. */
static Spot corner_on_frame(Spot at, Spot size) {
    Spot before = site(MAX(at.x - 1, 0), MAX(at.y - 1, 0));
    Spot after = site(MIN(at.x, size.x - 1), MIN(at.y, size.y - 1));
    Spot corner = spot_between(before, after, 1, 2);
    if (at.x == 0 || at.x == size.x)
        corner.x = at.x * UNIT;
    if (at.y == 0 || at.y == size.y)
        corner.y = at.y * UNIT;
    return corner;
}

/* Writes a cell's one or two corners near the lattice point `at`, and gives how many. Of the four sites round
 * that point, counted clockwise from the top left, the cell's is number `own`. */
static unsigned corners_near(Spot at, int own, Spot size, Spot *corners) {
    if (at.x == 0 || at.y == 0 || at.x == size.x || at.y == size.y) {
        corners[0] = corner_on_frame(at, size);
        return 1;
    }
    Spot sites[] = {site(at.x - 1, at.y - 1), site(at.x, at.y - 1), site(at.x, at.y), site(at.x - 1, at.y)};
    bool is_in_both_triangles = diagonal_of(sites) == own % 2;
    if (!is_in_both_triangles) {
        corners[0] = corner_of_triangle(sites, own);
        return 1;
    }
    corners[0] = corner_of_triangle(sites, (own + 1) % 4);
    corners[1] = corner_of_triangle(sites, (own + 3) % 4);
    return 2;
}

void tile_voronoi(Mesh *mesh, int64_t columns, int64_t rows) {
    Spot size = {columns, rows};
    for (int64_t y = 0; y < rows; y++)
        for (int64_t x = 0; x < columns && !mesh->is_cancelled; x++) {
            const Spot square[] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
            Spot corners[MOST_SIDES];
            unsigned count = 0;
            for (int i = 0; i < 4; i++)
                count += corners_near(square[i], (i + 2) % 4, size, corners + count);
            mesh_add(mesh, (uint32_t)x, (uint32_t)y, corners, count);
        }
}
