/* A marble maze: a scored base, wall layers and a lid, with four screws through them all. */
#include "grid/outline.h"
#include "laser/makers.h"
#include "maze/search.h"

#define SCREW_HOLE (3.4 * MM)
#define SCREW_INSET (4.5 * MM) /* from the edge to a hole's centre */
#define ROUNDING (0.02 * MM)   /* so that a corridor of exactly the least width passes */

/* Slivers that are cut off from the corridors stay solid. */
static Region corridors_of(const Bench *bench) {
    return region_main(region_minus(bench_floor(bench), bench_walls(bench)));
}

static bool rolls_everywhere(Region corridors, const Lines *cells, double ball) {
    Region centers = region_grow(corridors, -ball / 2, CORNERS_ROUND);
    return region_pieces(centers) == 1 && region_meets_all(centers, cells);
}

/* Tried on the very outlines that will be cut, with the ball and with its clearance. */
static bool ball_fits(const Bench *given) {
    g_autoptr(Geos) geos = geos_new();
    Bench bench = *given;
    bench.geos = geos;
    double least = ball_least_corridor(bench.spec->ball);
    if (bench_gap(&bench) < least - 1e-6)
        return false;
    g_auto(Path) outlines = {0};
    for (uint32_t cell = 0; cell < bench.maze->grid->cell_count; cell++)
        grid_trace_cell(bench.maze->grid, cell, &outlines);
    g_autoptr(Lines) cells = lines_of_path(&outlines, transform_new(bench.scale, (Point){0, 0}));
    Region corridors = corridors_of(&bench);
    return rolls_everywhere(corridors, cells, bench.spec->ball) &&
           rolls_everywhere(corridors, cells, least - ROUNDING - least * 0.01);
}

/* The usual corridor, for a block maze too, whose walls grow with it. */
static double corridor_width(const Bench *bench) {
    return bench->scale * (bench->maze->recipe.grid == GRID_BLOCK ? 1 : bench->maze->grid->corridor) -
           bench->wall;
}

/* In whole tenths of a millimetre, so that the size found can be given as a setting. */
static bool grow_until_ball_fits(Bench *bench, double corridor) {
    enum { MOST_TRIES = 40 };
    double least = ball_least_corridor(bench->spec->ball);
    int tenths = 0;
    do
        bench_set_scale(bench, (tenths += 2) * MM / 10);
    while (bench_gap(bench) < least - 1e-6 || corridor_width(bench) < corridor - 1e-6);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (ball_fits(bench))
            return true;
        tenths += 2 * (tenths / 50 + 1);
        bench_set_scale(bench, tenths * MM / 10);
    }
    return false;
}

static bool size_for_ball(Bench *bench, Report *report) {
    double ball = bench->spec->ball, gap = bench_gap(bench);
    bool is_fixed = bench->look.width > 0 || bench->look.cell_size > 0;
    if (is_fixed && ball_fits(bench))
        return true;
    bool can_fit = grow_until_ball_fits(bench, is_fixed ? corridor_width(bench) : ball_usual_corridor(ball));
    if (can_fit && !is_fixed)
        return true;
    g_autofree char *setting = bench_setting(bench, true);
    Diagnostic *error =
        gap < ball_least_corridor(ball) && is_fixed
            ? report_blame(report, bench_size_key(bench),
                           "a ball of %g mm needs corridors of %g mm, and the narrowest is %.1f mm",
                           ball / MM, ball_least_corridor(ball) / MM, fmax(0, gap / MM))
            : report_blame(report, bench_size_key(bench), "a ball of %g mm cannot reach every cell",
                           ball / MM);
    if (!can_fit)
        diagnostic_hint(error, "the shape has a neck that is too narrow; try another size or seed");
    else if (gap < ball_least_corridor(ball) && gap > 2 * MM)
        diagnostic_hint(error, "use %s or more, or ball: %gmm or less", setting,
                        floor(gap / MM * 10 - 10) / 10);
    else
        diagnostic_hint(error, "use %s, or fewer cells", setting);
    return false;
}

static uint32_t farthest_from(const Maze *maze, uint32_t from) {
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        from = distance[cell] > distance[from] ? cell : from;
    return from;
}

/* A dot and a star, where the ball can rest. Without ends, they are as far apart as can be. */
static void mark_ends(const Bench *bench, Region corridors, Cutting *base) {
    const Maze *maze = bench->maze;
    uint32_t start = maze_has_ends(maze) ? maze->start.gate.cell : farthest_from(maze, 0),
             goal = maze_has_ends(maze) ? maze->finish.gate.cell : farthest_from(maze, start);
    double radius = bench->spec->ball / 2;
    Region room = region_grow(corridors, -radius * 1.05, CORNERS_ROUND);
    g_auto(Path) marks = {0};
    if (start != goal)
        path_circle(&marks, region_nearest(room, point_times(grid_center(maze->grid, start), bench->scale)),
                    0.75 * radius);
    path_star(&marks, region_nearest(room, point_times(grid_center(maze->grid, goal), bench->scale)), radius);
    add_region(base, region_of_path(bench->geos, &marks, IDENTITY), LAYER_ENGRAVE, 0);
}

static Region drilled(const Bench *bench, Point screws[4]) {
    Region plate = bench_plate(bench, bench->margin), inset = region_grow(plate, -SCREW_INSET, CORNERS_ROUND);
    Box box = region_bounds(plate);
    const Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    plate = bench_with_plaque(bench, plate);
    for (int i = 0; i < 4; i++) {
        screws[i] = region_nearest(inset, corners[i]);
        plate = region_minus(plate, region_disc(bench->geos, screws[i], SCREW_HOLE / 2));
    }
    return plate;
}

bool make_kit(Bench *bench, Job *job, Report *report) {
    const LaserSpec *spec = bench->spec;
    if (!size_for_ball(bench, report) || !bench_check_walls(bench, report))
        return false;
    Region plate = drilled(bench, job->screws), corridors = corridors_of(bench);
    for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
        job->parts[piece] = cutting_new();
    add_region(job->parts[PIECE_BASE], plate, LAYER_CUT, spec->kerf);
    add_region(job->parts[PIECE_BASE], corridors, LAYER_SCORE, 0);
    mark_ends(bench, corridors, job->parts[PIECE_BASE]);
    bench_add_solution(bench, job->parts[PIECE_BASE]);
    add_region(job->parts[PIECE_LID], plate, LAYER_CUT, spec->kerf);
    bench_add_title(bench, job->parts[PIECE_LID]);
    job->facts = (CutFacts){
        box_size(region_bounds(plate)),
        .pieces = add_region(job->parts[PIECE_WALLS], region_minus(plate, corridors), LAYER_CUT, spec->kerf),
        .layers = ball_layers(spec->ball, spec->thickness), .wall = bench->wall, .gap = bench_gap(bench)};
    if (job->facts.pieces > 1)
        diagnostic_hint(
            report_warning(report, "braid", "each wall layer will fall into %d pieces", job->facts.pieces),
            "glue the islands to their scored places on the base, or use braid: 0");
    return bench_check_sheet(bench, box_size(cutting_bounds(job->parts[PIECE_LID], ALL_LAYERS)), report);
}
