/* A maze in one layer: lines, outlines or passages, with a backing or a frame. */
#include "figure/markers.h"
#include "laser/makers.h"

#define HANGER_RIM (2.5 * MM)

/* A lug over the plate's centre of gravity, so that it hangs straight. */
static Region with_hanger(const Bench *bench, Region material, Region plate) {
    double hole = bench->spec->hanger / 2;
    if (hole == 0)
        return material;
    Point at = {region_centroid(plate).x, region_bounds(plate).top - hole};
    for (int round = 0; round < 50; round++) /* it sinks until it rests on the plate */
        at.y += point_distance(at, region_nearest(plate, at)) - hole;
    Region lugged = region_union(plate, region_disc(bench->geos, at, hole + HANGER_RIM));
    Region filleted = region_grow(region_grow(lugged, HANGER_RIM, CORNERS_ROUND), -HANGER_RIM, CORNERS_ROUND);
    Region near = region_disc(bench->geos, at, hole + 3 * HANGER_RIM);
    Region lug = region_minus(region_minus(filleted, region_minus(filleted, near)),
                              region_grow(plate, -0.2 * MM, CORNERS_ROUND));
    return region_minus(region_union(material, lug), region_disc(bench->geos, at, hole));
}

/* A gate opens into a notch, and the rest of the frame bridges it. */
static Region notched(const Bench *bench, Region frame, const End *end) {
    if (!maze_has_ends(bench->maze) || !end->has_gate)
        return frame;
    Door door = end_door(bench->maze, end);
    double radius =
        ((bench->maze->recipe.grid == GRID_BLOCK ? 1 : door.width) * bench->scale - bench->wall) / 2;
    Point middle = point_times(door.middle, bench->scale),
          far = point_step(middle, door.outward, bench->wall / 2 + bench->spec->frame / 2 - radius);
    /* A hair wider than the gate, so that no sliver is left beside the walls. */
    radius += 0.005 * MM;
    Region mouth =
        region_disc(bench->geos, point_step(far, door.outward, -bench->wall - bench->spec->frame), radius);
    return region_minus(frame, region_hull(region_union(mouth, region_disc(bench->geos, far, radius))));
}

static Region framed(const Bench *bench, Region walls) {
    Region plate = bench_with_plaque(bench, bench_plate(bench, bench->margin)),
           frame = region_minus(plate, region_without_holes(bench_floor(bench)));
    frame = notched(bench, notched(bench, frame, &bench->maze->start), &bench->maze->finish);
    return with_hanger(bench, region_union(walls, frame), plate);
}

static void warn_of_pieces(const Bench *bench, int pieces, Report *report) {
    bool is_open = bench->spec->frame == 0 && maze_has_ends(bench->maze) && bench->maze->start.has_gate &&
                   bench->maze->finish.has_gate;
    Diagnostic *warning = report_warning(report, "laser", "the walls will fall into %d pieces", pieces);
    if (is_open && !bench->maze->loops)
        diagnostic_hint(warning,
                        "the way through divides them: add frame: true, or seal the maze with ends: none");
    else
        diagnostic_hint(warning,
                        "each loop frees an island: use braid: 0%s, or engrave them with backing: true",
                        is_open ? " and frame: true" : "");
}

bool make_flat(Bench *bench, Job *job, Report *report) {
    const LaserSpec *spec = bench->spec;
    if (!bench_check_walls(bench, report))
        return false;
    Cutting *cutting = job->parts[PIECE_BASE] = cutting_new();
    Layer layer = laser_layer(spec);
    if (laser_has_walls(spec)) {
        Region walls = spec->frame > 0 ? framed(bench, bench_walls(bench)) : bench_walls(bench);
        int pieces = add_region(cutting, walls, layer, spec->kerf);
        job->facts.pieces = layer == LAYER_CUT ? pieces : 0;
    } else {
        g_autoptr(Lines) lines = bench_lines(bench, &bench->lines);
        cutting_add(cutting, lines, layer, false);
    }
    if (spec->backing > 0) {
        Region plate = bench_with_plaque(bench, bench_plate(bench, bench->margin));
        job->facts.pieces = add_region(cutting, with_hanger(bench, plate, plate), LAYER_CUT, spec->kerf);
    }
    Box paths = cutting_bounds(cutting, ALL_LAYERS);
    if (box_is_empty(paths)) {
        report_blame(report, "size", "a single cell has no passages to draw");
        return false;
    }
    bench_add_title(bench, cutting);
    job->facts.size =
        box_size(job->facts.pieces ? box_grow(paths, -spec->kerf / 2) : cutting_bounds(cutting, ALL_LAYERS));
    job->facts.wall = bench->wall;
    job->facts.gap = bench_gap(bench);
    if (spec->sheet.width > 0 &&
        !bench_check_sheet(bench, box_size(cutting_bounds(cutting, ALL_LAYERS)), report))
        return false;
    bench_add_solution(bench, cutting);
    if (job->facts.pieces > 1)
        warn_of_pieces(bench, job->facts.pieces, report);
    return true;
}
