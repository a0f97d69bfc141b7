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

/* In a maze without ends, they are as far apart as can be. */
static void find_ends(const Maze *maze, uint32_t cells[END_MARKS]) {
    cells[MARK_START] = maze_has_ends(maze) ? maze->start.gate.cell : farthest_from(maze, 0);
    cells[MARK_GOAL] = maze_has_ends(maze) ? maze->finish.gate.cell : farthest_from(maze, cells[MARK_START]);
}

/* A dot at the start and a star at the goal, unless there is a picture, or a hole for the ball to leave by.
 */
static bool add_end_marks(Cutting *base, const ScaledMaze *scaled, Region corridors, Report *report) {
    uint32_t cells[END_MARKS];
    find_ends(scaled->maze, cells);
    double radius = scaled->spec->ball / 2;
    Region ball_centers = region_grow(corridors, -radius * 1.05, CORNERS_ROUND);
    g_auto(Path) marks = {0};
    for (int i = 0; i < END_MARKS; i++) {
        bool is_left_out =
            i == MARK_GOAL ? scaled->spec->has_ball_holes : cells[MARK_START] == cells[MARK_GOAL];
        if (is_left_out)
            continue;
        if (scaled->marks[i].sign == SIGN_PICTURE) {
            if (!end_mark_add(base, &scaled->marks[i], scaled->geos, report))
                return false;
        } else if (i == MARK_START) {
            path_circle(&marks, resting_place(scaled, ball_centers, cells[i]), 0.75 * radius);
        } else {
            path_star(&marks, resting_place(scaled, ball_centers, cells[i]), radius);
        }
    }
    part_add_region(base, region_of_path(scaled->geos, &marks, IDENTITY), LAYER_ENGRAVE, 0);
    return true;
}

/* With a hole at one end of the way, as wide as the least corridor, if the ball is to go in and out. */
static Region with_ball_hole(const ScaledMaze *scaled, Region plate, Region corridors, int end) {
    if (!scaled->spec->has_ball_holes)
        return plate;
    uint32_t cells[END_MARKS];
    find_ends(scaled->maze, cells);
    double radius = ball_least_corridor(scaled->spec->ball) / 2;
    Region centers = region_grow(corridors, -0.98 * radius, CORNERS_ROUND);
    return region_minus(plate, region_disc(scaled->geos, resting_place(scaled, centers, cells[end]), radius));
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

static bool make_base(Cutting *base, const ScaledMaze *scaled, Region plate, Region corridors,
                      Report *report) {
    part_add_region(base, with_ball_hole(scaled, plate, corridors, MARK_GOAL), LAYER_CUT, scaled->spec->kerf);
    part_add_region(base, corridors, LAYER_SCORE, 0);
    part_add_solution(base, scaled);
    return add_end_marks(base, scaled, corridors, report);
}

static void make_lid(Cutting *lid, const ScaledMaze *scaled, Region plate, Region corridors, Report *report) {
    part_add_region(lid, with_ball_hole(scaled, plate, corridors, MARK_START), LAYER_CUT, scaled->spec->kerf);
    part_add_title(lid, scaled, report);
}

/* Some machines pass a long sheet through, so a part that is too large for the bed is not refused. */
static void outgrow_bed(LaserSpec *spec, Size part, Report *report) {
    LaserSpec on_usual_sheet = *spec;
    on_usual_sheet.sheet = USUAL_SHEET;
    g_auto(Report) faults = {0};
    if (spec->sheet.width > 0 || check_fits_sheet(spec, part, &faults) ||
        !check_fits_sheet(&on_usual_sheet, part, &faults))
        return;
    Size bed = laser_sheet(spec);
    diagnostic_hint(report_warning(report, "cutter", "the parts are too large for a bed of %g x %g mm",
                                   bed.width / MM, bed.height / MM),
                    "make the maze smaller, or give the sheet that you will use");
    *spec = on_usual_sheet;
}

bool make_kit(ScaledMaze *scaled, Job *job, Report *report) {
    const LaserSpec *spec = scaled->spec;
    if (!size_for_ball(scaled, report) || !check_walls(scaled, report))
        return false;
    Region plate = plate_with_screw_holes(scaled, job->screws);
    Region corridors = corridors_region(scaled);
    for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
        job->parts[piece] = cutting_new();
    if (!make_base(job->parts[PIECE_BASE], scaled, plate, corridors, report))
        return false;
    make_lid(job->parts[PIECE_LID], scaled, plate, corridors, report);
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
    job->has_pictures = scaled->marks[MARK_START].sign == SIGN_PICTURE ||
                        (scaled->marks[MARK_GOAL].sign == SIGN_PICTURE && !spec->has_ball_holes);
    if (pieces > 1)
        diagnostic_hint(report_warning(report, "braid", "each wall layer will fall into %d pieces", pieces),
                        "glue the islands to their scored places on the base, or use braid: 0");
    outgrow_bed(&job->spec, lid_size, report);
    return check_fits_sheet(&job->spec, lid_size, report);
}
