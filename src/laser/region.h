/* Areas of the plane, through GEOS. */
#pragma once

#include "base/report.h"
#include "laser/lines.h"

/* Owns every Region made in it, and serves one thread. An operation that fails or is cancelled gives an empty
 * Region. */
typedef struct Geos Geos;

Geos *geos_new(void);
/* Reports the first failure, if there was one. */
bool geos_check(const Geos *geos, Report *report);
void geos_free(Geos *geos);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Geos, geos_free)

typedef struct {
    Geos *geos;
    const struct GEOSGeom_t *shape;
} Region;

typedef enum { CORNERS_ROUND, CORNERS_SHARP } Corners;

Region region_empty(Geos *geos);
/* All that lies within a distance of the lines. */
Region region_around(Geos *geos, const Lines *lines, double distance, Corners corners);
/* What closed lines enclose, by the even-odd rule. */
Region region_within(Geos *geos, const Lines *lines);
/* What one closed line goes round, even where it crosses itself. */
Region region_wound(Geos *geos, const Line *ring);
Region region_of_path(Geos *geos, const Path *path, Transform transform);
Region region_disc(Geos *geos, Point center, double radius);
Region region_box(Geos *geos, Box box, double corner_radius);

/* A negative distance shrinks it. */
Region region_grow(Region region, double distance, Corners corners);
Region region_union(Region a, Region b);
Region region_minus(Region a, Region b);
Region region_hull(Region region);
/* With fewer corners, and edges that stray by the tolerance at most. */
Region region_simplified(Region region, double tolerance);
Region region_largest_piece(Region region);
/* Its largest piece, with the holes filled. */
Region region_without_holes(Region region);

/* These two ignore specks too small to cut. An outer edge runs anticlockwise on the page, and a hole's
 * clockwise. */
int region_pieces(Region region);
Lines *region_edges(Region region);
/* Closed lines that tile it, with no corners but its own. It too ignores specks. */
Lines *region_triangles(Region region);

/* Each is a closed line. */
Lines *delaunay_triangles(Geos *geos, const Line *points);

Box region_bounds(Region region);
Point region_centroid(Region region);
Point region_nearest(Region region, Point point);
/* Whether it touches the inside of each of the closed lines. */
bool region_meets_all(Region region, const Lines *rings);
