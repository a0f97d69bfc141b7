#include "laser/flat.h"

#include "base/cancel.h"
#include "figure/markers.h"
#include "laser/hanger.h"
#include "laser/maze_regions.h"
#include "laser/narrowest.h"
#include "laser/part.h"
#include "laser/size_checks.h"

#define NOTCH_EXCESS (0.005 * MM) /* over the gate's width, so that no sliver is left beside the walls */

enum { LARGE_MAZE_CELLS = 2500 };

/* A gate opens into a notch half as deep as the frame. The other half holds the walls together. */
static Region with_notch(const ScaledMaze *scaled, Region frame, const End *end) {
    if (!maze_has_ends(scaled->maze) || !end->has_gate)
        return frame;
    Door door = end_door(scaled->maze, end);
    double pitch = walls_are_fixed(&scaled->rules) ? 1 : door.width;
    double radius = (pitch * scaled->scale - scaled->wall) / 2;
    double depth = scaled->wall / 2 + scaled->spec->frame / 2;
    Point outer = point_step(point_times(door.middle, scaled->scale), door.outward, depth - radius);
    Point inner = point_step(outer, door.outward, -scaled->wall - scaled->spec->frame);
    Region inner_end = region_disc(scaled->geos, inner, radius + NOTCH_EXCESS);
    Region outer_end = region_disc(scaled->geos, outer, radius + NOTCH_EXCESS);
    return region_minus(frame, region_hull(region_union(inner_end, outer_end)));
}

static Region with_frame(const ScaledMaze *scaled, Region walls) {
    Region plate = plate_with_plaque(scaled, plate_region(scaled));
    Region frame = region_minus(plate, region_without_holes(floor_region(scaled)));
    frame = with_notch(scaled, frame, &scaled->maze->start);
    frame = with_notch(scaled, frame, &scaled->maze->finish);
    return with_hanger(scaled, region_union(walls, frame), plate);
}

/* Moving a large maze's finished outline out by the kerf is slow, and cannot be cancelled. Walls that are
 * wider from the start have the same outline. */
static Region large_walls_with_kerf(const ScaledMaze *scaled) {
    double kerf = scaled->spec->kerf;
    Region walls = walls_region(scaled, scaled->wall + kerf);
    if (scaled->spec->frame == 0)
        return walls;
    Region frame = with_frame(scaled, region_empty(scaled->geos));
    return region_union(walls, region_grow(frame, kerf / 2, CORNERS_SHARP));
}

/* Gives the number of pieces that are cut out. */
static int add_maze(Cutting *part, const ScaledMaze *scaled, Clearances *narrowest) {
    const LaserSpec *spec = scaled->spec;
    Layer layer = laser_layer(spec);
    if (!laser_has_walls(spec)) {
        g_autoptr(Lines) lines = scaled_lines(scaled, &scaled->lines);
        cutting_add(part, lines, layer, false);
        *narrowest = (Clearances){.gap = narrowest_near(lines, ON_EITHER_SIDE, scaled_gap(scaled))};
        return 0;
    }
    if (layer == LAYER_CUT && scaled->maze->grid->cell_count > LARGE_MAZE_CELLS) {
        Region wider = large_walls_with_kerf(scaled);
        *narrowest = walls_measure(scaled, wider, spec->kerf);
        return part_add_region(part, wider, LAYER_CUT, 0);
    }
    Region walls = walls_region(scaled, scaled->wall);
    if (spec->frame > 0)
        walls = with_frame(scaled, walls);
    *narrowest = walls_measure(scaled, walls, 0);
    int pieces = part_add_region(part, walls, layer, spec->kerf);
    return layer == LAYER_CUT ? pieces : 0;
}

/* Gives the number of pieces that are cut out. */
static int add_backing(Cutting *part, const ScaledMaze *scaled) {
    Region plate = plate_with_plaque(scaled, plate_region(scaled));
    return part_add_region(part, with_hanger(scaled, plate, plate), LAYER_CUT, scaled->spec->kerf);
}

static void warn_of_pieces(const ScaledMaze *scaled, int pieces, Report *report) {
    const Maze *maze = scaled->maze;
    bool has_two_gates = maze_has_ends(maze) && maze->start.has_gate && maze->finish.has_gate;
    bool needs_frame = has_two_gates && scaled->spec->frame == 0;
    Diagnostic *warning = report_warning(report, "laser", "the walls will fall into %d pieces", pieces);
    if (needs_frame && !maze->loops)
        diagnostic_hint(warning,
                        "the way through divides them: add frame: true, or seal the maze with ends: none");
    else
        diagnostic_hint(warning,
                        "each loop frees an island: use braid: 0%s, or engrave them with backing: true",
                        needs_frame ? " and frame: true" : "");
}

/* Walls that are cut out leave nothing to mark, but for their frame. */
static bool add_end_marks(Cutting *part, const ScaledMaze *scaled, Report *report) {
    const LaserSpec *spec = scaled->spec;
    for (int i = 0; i < END_MARKS; i++) {
        const EndMark *mark = &scaled->marks[i];
        if (mark->sign == SIGN_NONE)
            continue;
        if (laser_cuts_walls(spec) && !(mark->is_outside && spec->frame > 0))
            diagnostic_hint(report_warning(report, "mark-ends", "there is no material to mark the %s on",
                                           i == MARK_START ? "start" : "goal"),
                            "%s",
                            mark->is_outside ? "add frame: true" : "engrave the maze, with backing: true");
        else if (!end_mark_add(part, mark, scaled->geos, report))
            return false;
    }
    return true;
}

bool make_flat(const ScaledMaze *scaled, Job *job, Report *report) {
    const LaserSpec *spec = scaled->spec;
    if (!check_walls(scaled, report))
        return false;
    Cutting *part = cutting_new();
    job->parts[PIECE_BASE] = part;
    Clearances narrowest;
    int pieces = add_maze(part, scaled, &narrowest);
    if (spec->backing > 0)
        pieces = add_backing(part, scaled);
    Box without_title = cutting_bounds(part, ALL_LAYERS);
    part_add_title(part, scaled, report);
    if (!add_end_marks(part, scaled, report))
        return false;
    Box with_title = cutting_bounds(part, ALL_LAYERS);
    part_add_solution(part, scaled);
    if (cancelled())
        return false;

    if (box_is_empty(without_title)) {
        report_blame(report, "size", "a single cell has no passages to draw");
        return false;
    }
    if (laser_has_sheet(spec) && !check_fits_sheet(spec, box_size(with_title), report))
        return false;
    if (pieces > 1 && !laser_cutter(spec)->has_pens && !laser_cutter(spec)->extrudes)
        warn_of_pieces(scaled, pieces, report);
    Box finished = pieces > 0 ? box_grow(without_title, -spec->kerf / 2) : with_title;
    job->facts = (CutFacts){
        .size = box_size(finished), .pieces = pieces, .wall = narrowest.wall, .gap = narrowest.gap};
    return true;
}
