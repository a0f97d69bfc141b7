#include "laser/kit.h"

#include "base/cancel.h"
#include "grid/outline.h"
#include "laser/ball.h"
#include "laser/maze_regions.h"
#include "laser/part.h"
#include "laser/size_checks.h"
#include "maze/search.h"

#define SCREW_HOLE (3.4 * MM)
#define SCREW_INSET (4.5 * MM) /* from the edge to a hole's centre */

static uint32_t farthest_from(const Maze *maze, uint32_t from) {
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from);
    uint32_t farthest = from;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (distance[cell] > distance[farthest])
            farthest = cell;
    return farthest;
}

/* The point of `ball_centers` that is nearest to the cell's centre. */
static Point resting_place(const ScaledMaze *scaled, Region ball_centers, uint32_t cell) {
    return region_nearest(ball_centers, point_times(grid_center(scaled->maze->grid, cell), scaled->scale));
}

/* A dot at the start and a star at the goal. In a maze without ends, they are as far apart as can be. */
static void add_end_marks(Cutting *base, const ScaledMaze *scaled, Region corridors) {
    const Maze *maze = scaled->maze;
    uint32_t start = maze_has_ends(maze) ? maze->start.gate.cell : farthest_from(maze, 0);
    uint32_t goal = maze_has_ends(maze) ? maze->finish.gate.cell : farthest_from(maze, start);
    double radius = scaled->spec->ball / 2;
    Region ball_centers = region_grow(corridors, -radius * 1.05, CORNERS_ROUND);
    g_auto(Path) marks = {0};
    if (start != goal)
        path_circle(&marks, resting_place(scaled, ball_centers, start), 0.75 * radius);
    path_star(&marks, resting_place(scaled, ball_centers, goal), radius);
    part_add_region(base, region_of_path(scaled->geos, &marks, IDENTITY), LAYER_ENGRAVE, 0);
}

/* Puts a screw as near as can be to each corner of the plate's bounds. */
static Region plate_with_screw_holes(const ScaledMaze *scaled, Point screws[KIT_SCREWS]) {
    Region plate = plate_region(scaled);
    Region inset = region_grow(plate, -SCREW_INSET, CORNERS_ROUND);
    Box box = region_bounds(plate);
    const Point corners[KIT_SCREWS] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    plate = plate_with_plaque(scaled, plate);
    for (int i = 0; i < KIT_SCREWS; i++) {
        screws[i] = region_nearest(inset, corners[i]);
        plate = region_minus(plate, region_disc(scaled->geos, screws[i], SCREW_HOLE / 2));
    }
    return plate;
}

static Cutting *make_base(const ScaledMaze *scaled, Region plate, Region corridors) {
    Cutting *base = cutting_new();
    part_add_region(base, plate, LAYER_CUT, scaled->spec->kerf);
    part_add_region(base, corridors, LAYER_SCORE, 0);
    add_end_marks(base, scaled, corridors);
    part_add_solution(base, scaled);
    return base;
}

static Cutting *make_lid(const ScaledMaze *scaled, Region plate) {
    Cutting *lid = cutting_new();
    part_add_region(lid, plate, LAYER_CUT, scaled->spec->kerf);
    part_add_title(lid, scaled);
    return lid;
}

bool make_kit(ScaledMaze *scaled, Job *job, Report *report) {
    const LaserSpec *spec = scaled->spec;
    if (!size_for_ball(scaled, report) || !check_walls(scaled, report))
        return false;
    Region plate = plate_with_screw_holes(scaled, job->screws);
    Region corridors = corridors_region(scaled);
    job->parts[PIECE_BASE] = make_base(scaled, plate, corridors);
    job->parts[PIECE_LID] = make_lid(scaled, plate);
    job->parts[PIECE_WALLS] = cutting_new();
    Region walls = region_minus(plate, corridors);
    int pieces = part_add_region(job->parts[PIECE_WALLS], walls, LAYER_CUT, spec->kerf);
    Clearances narrowest = walls_measure(scaled, walls, 0);
    Size lid_size = box_size(cutting_bounds(job->parts[PIECE_LID], ALL_LAYERS));
    if (cancelled())
        return false;

    job->facts = (CutFacts){.size = box_size(region_bounds(plate)),
                            .pieces = pieces,
                            .layers = ball_layers(spec->ball, spec->thickness),
                            .wall = narrowest.wall,
                            .gap = narrowest.gap};
    if (pieces > 1)
        diagnostic_hint(report_warning(report, "braid", "each wall layer will fall into %d pieces", pieces),
                        "glue the islands to their scored places on the base, or use braid: 0");
    return check_fits_sheet(spec, lid_size, report);
}
