#include "laser/ball.h"

#include "base/cancel.h"
#include "grid/outline.h"
#include "laser/maze_regions.h"
#include "laser/size_checks.h"

#define ROUNDING (0.02 * MM) /* so that a corridor of exactly the least width passes */

Region corridors_region(const ScaledMaze *scaled) {
    return region_largest_piece(region_minus(floor_region(scaled), walls_region(scaled, scaled->wall)));
}

static bool meets_cells(const ScaledMaze *scaled, Region region, const Path *outlines) {
    g_autoptr(Lines) cells = lines_of_path(outlines, scaled_transform(scaled));
    return region_pieces(region) == 1 && region_meets_all(region, cells);
}

bool reaches_every_cell(const ScaledMaze *scaled, Region region) {
    g_auto(Path) outlines = {0};
    for (uint32_t cell = 0; cell < scaled->maze->grid->cell_count; cell++)
        grid_trace_cell(scaled->maze->grid, cell, &outlines);
    return meets_cells(scaled, region, &outlines);
}

bool reaches_the_solution(const ScaledMaze *scaled, Region region) {
    const Maze *maze = scaled->maze;
    g_auto(Path) outlines = {0};
    for (uint32_t step = 0; maze_has_ends(maze) && step < maze->solution_length; step++)
        grid_trace_cell(maze->grid, maze->solution[step], &outlines);
    return meets_cells(scaled, region, &outlines);
}

static bool rolls_everywhere(const ScaledMaze *scaled, Region corridors, double diameter) {
    return reaches_every_cell(scaled, region_grow(corridors, -diameter / 2, CORNERS_ROUND));
}

static bool gap_is_wide_enough(const ScaledMaze *scaled) {
    return scaled_gap(scaled) >= ball_least_corridor(scaled->spec->ball) - 1e-6;
}

/* Tries the outlines that would be cut, first with the ball and then with the ball and its clearance. */
static bool ball_fits(const ScaledMaze *scaled) {
    if (!gap_is_wide_enough(scaled))
        return false;
    g_autoptr(Geos) geos = geos_new(); /* so that each trial's regions are freed when it ends */
    ScaledMaze trial = *scaled;
    trial.geos = geos;

    Region corridors = corridors_region(&trial);
    double least = ball_least_corridor(trial.spec->ball);
    double with_clearance = least - ROUNDING - least * 0.01;
    return rolls_everywhere(&trial, corridors, trial.spec->ball) &&
           rolls_everywhere(&trial, corridors, with_clearance);
}

/* The scale is an even number of tenths of a millimetre, so that it can be written as a setting. */
static bool grow_until_ball_fits(ScaledMaze *scaled, double least_corridor) {
    enum { MOST_TRIES = 40 };
    int tenths = 0;
    do {
        tenths += 2;
        scaled_set_scale(scaled, tenths * MM / 10);
    } while (!gap_is_wide_enough(scaled) || scaled_corridor(scaled) < least_corridor - 1e-6);
    for (int tries = 0; tries < MOST_TRIES && !cancelled(); tries++) {
        if (ball_fits(scaled))
            return true;
        tenths += 2 * (tenths / 50 + 1); /* about 4% */
        scaled_set_scale(scaled, tenths * MM / 10);
    }
    return false;
}

static Diagnostic *report_too_narrow(const ScaledMaze *scaled, double gap, Report *report) {
    double ball = scaled->spec->ball;
    return report_blame(report, size_key(scaled),
                        "a ball of %g mm needs corridors of %g mm, and the narrowest is %.1f mm", ball / MM,
                        ball_least_corridor(ball) / MM, fmax(0, gap / MM));
}

static Diagnostic *report_unreachable(const ScaledMaze *scaled, Report *report) {
    return report_blame(report, size_key(scaled), "a ball of %g mm cannot reach every cell",
                        scaled->spec->ball / MM);
}

bool size_for_ball(ScaledMaze *scaled, Report *report) {
    double ball = scaled->spec->ball;
    double gap_as_asked = scaled_gap(scaled);
    bool is_fixed = scaled->look.width > 0 || scaled->look.cell_size > 0;
    if (is_fixed && ball_fits(scaled))
        return true;
    bool can_fit =
        grow_until_ball_fits(scaled, is_fixed ? scaled_corridor(scaled) : ball_usual_corridor(ball));
    if (can_fit && !is_fixed)
        return true;
    if (cancelled())
        return false;

    bool is_too_narrow = is_fixed && gap_as_asked < ball_least_corridor(ball);
    Diagnostic *error =
        is_too_narrow ? report_too_narrow(scaled, gap_as_asked, report) : report_unreachable(scaled, report);
    g_autofree char *setting = size_setting(scaled);
    if (!can_fit) {
        diagnostic_hint(error, "the shape has a neck that is too narrow; try another size or seed");
    } else if (is_too_narrow && gap_as_asked > 2 * MM) {
        double largest_ball_mm = floor(gap_as_asked / MM * 10 - 10) / 10; /* with 1 mm of clearance */
        diagnostic_hint(error, "use %s or more, or ball: %gmm or less", setting, largest_ball_mm);
    } else {
        diagnostic_hint(error, "use %s, or fewer cells", setting);
    }
    return false;
}
