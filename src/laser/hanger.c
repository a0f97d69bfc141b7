#include "laser/hanger.h"

#define HANGER_RIM (2.5 * MM)
#define HANGER_OVERLAP (0.2 * MM) /* into the plate, so that the two are one piece */

/* The hole is above the plate's centre of gravity, so that it hangs straight, and just touches the plate. */
static Point hanger_center(Region plate, double radius) {
    enum { LOWERINGS = 50 };
    Point center = {region_centroid(plate).x, region_bounds(plate).top - radius};
    for (int round = 0; round < LOWERINGS; round++)
        center.y += point_distance(center, region_nearest(plate, center)) - radius;
    return center;
}

Region with_hanger(const ScaledMaze *scaled, Region material, Region plate) {
    double radius = scaled->spec->hanger / 2;
    if (radius == 0)
        return material;
    Point center = hanger_center(plate, radius);
    Region joined = region_union(plate, region_disc(scaled->geos, center, radius + HANGER_RIM));
    Region filleted = region_grow(region_grow(joined, HANGER_RIM, CORNERS_ROUND), -HANGER_RIM, CORNERS_ROUND);
    /* The fillets are wanted only beside the tab. */
    Region elsewhere = region_minus(filleted, region_disc(scaled->geos, center, radius + 3 * HANGER_RIM));
    Region nearby = region_minus(filleted, elsewhere);
    Region tab = region_minus(nearby, region_grow(plate, -HANGER_OVERLAP, CORNERS_ROUND));
    return region_minus(region_union(material, tab), region_disc(scaled->geos, center, radius));
}
