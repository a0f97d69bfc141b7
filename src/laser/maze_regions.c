#include "laser/maze_regions.h"

#include "laser/narrowest.h"

#define LEAST_PLAQUE_RIM (2.5 * MM)

static bool has_square_corners(const ScaledMaze *scaled) {
    const Grid *grid = scaled->maze->grid;
    bool is_right_angled = TILINGS[grid->kind].is_right_angled || walls_are_fixed(&scaled->rules);
    return is_right_angled && !grid->curves && scaled->look.style != STYLE_ROUNDED;
}

Region walls_region(const ScaledMaze *scaled, double width) {
    g_autoptr(Lines) lines = scaled_lines(scaled, &scaled->lines);
    Corners corners = has_square_corners(scaled) ? CORNERS_SHARP : CORNERS_ROUND;
    return region_around(scaled->geos, lines, width / 2, corners);
}

/* A round hole has no narrow place, so that of a hanger or a screw is not taken for a gap. */
Clearances walls_measure(const ScaledMaze *scaled, Region walls, double kerf) {
    g_autoptr(Lines) edges = region_edges(walls);
    return (Clearances){narrowest_within(edges, ON_THE_INSIDE, scaled->wall + kerf) - kerf,
                        narrowest_near(edges, ON_THE_OUTSIDE, scaled_gap(scaled) - kerf) + kerf};
}

Region floor_region(const ScaledMaze *scaled) {
    return region_of_path(scaled->geos, &scaled->border, scaled_transform(scaled));
}

Region plate_region(const ScaledMaze *scaled) {
    if (scaled_has_board(scaled)) {
        Board board = scaled_board(scaled);
        return region_box(scaled->geos, board.box, board.corner_radius);
    }
    const Maze *maze = scaled->maze;
    Region inside = floor_region(scaled);
    double distance = scaled->wall / 2 + scaled->margin;
    if (!maze->recipe.shape && !maze->grid->round)
        return region_grow(region_box(scaled->geos, region_bounds(inside), 0), distance, CORNERS_ROUND);
    if (!maze->grid->curves)
        return region_grow(region_hull(inside), distance, CORNERS_ROUND);
    /* Growing too far and shrinking back fills in the shape's narrow inlets. */
    double smoothing = scaled->scale;
    Region grown = region_grow(inside, distance + smoothing, CORNERS_ROUND);
    return region_grow(region_without_holes(grown), -smoothing, CORNERS_ROUND);
}

Region plate_with_plaque(const ScaledMaze *scaled, Region plate) {
    if (!scaled_has_plaque(scaled))
        return plate;
    Box title = scaled->title.box;
    double rim = fmax(LEAST_PLAQUE_RIM, box_height(title) / 2);
    Region plaque = region_box(scaled->geos, box_grow(title, rim), rim);

    Point nearest = region_nearest(floor_region(scaled), box_center(title));
    Region neck_top = region_disc(scaled->geos, nearest, scaled->wall / 2 + scaled->margin);
    Region neck_bottom = region_disc(scaled->geos, box_center(title), box_height(title) / 2 + rim);
    Region neck = region_hull(region_union(neck_top, neck_bottom));

    /* Growing and shrinking back rounds the inner corners of the joint. */
    double fillet = 2 * rim;
    Region grown = region_grow(region_union(plate, region_union(plaque, neck)), fillet, CORNERS_ROUND);
    return region_union(plate, region_grow(region_without_holes(grown), -fillet, CORNERS_ROUND));
}
