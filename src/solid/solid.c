#include "solid/solid.h"

#include "base/cancel.h"
#include "laser/ball.h"
#include "laser/center_lines.h"
#include "laser/grooves.h"
#include "laser/hanger.h"
#include "laser/part.h"
#include "laser/relief_marks.h"
#include "laser/size_checks.h"

/* Our own rules for a printer with the usual nozzle. */
#define NOZZLE (0.4 * MM)
#define FRAGILE_WALL (2 * NOZZLE)
#define USUAL_MARGIN (3 * MM)
#define TITLE_HEIGHT (1 * MM)
#define LEAST_CAPITAL (2.5 * MM) /* whose strokes are about as wide as the nozzle */
#define MARK_DEPTH (0.6 * MM)
#define LARGE_BED (250 * MM)
#define LONGEST_SIDE (2000 * MM)

/* The cut file that has the same plan: a maze on a backing. */
static LaserSpec flat_form(const SolidSpec *spec, const LaserSpec *cut, bool has_grooves) {
    LaserSpec form = *cut;
    form.mode = has_grooves ? LASER_PASSAGES : LASER_OUTLINES;
    form.operation = OPERATION_ENGRAVE;
    form.backing = cut->backing > 0 ? cut->backing : USUAL_MARGIN;
    form.frame = 0;
    form.lettering = LETTERING_FILLED;
    form.marks_only_cells = !cut->marks_ends && spec->marks_cells;
    form.marks_ends = cut->marks_ends || spec->marks_cells;
    return form;
}

static bool size_grooves(ScaledMaze *scaled, bool has_ball, Report *report) {
    const LaserSpec *form = scaled->spec;
    double width = form->groove_width;
    if (width == 0)
        width = has_ball ? ball_least_corridor(form->ball) : form->bit;
    return size_for_grooves(scaled, (GrooveRules){width, fmax(4 * NOZZLE, width / 5), FRAGILE_WALL}, report);
}

/* A wall of whole lines of the nozzle prints without a gap down its middle. */
static bool size_walls(ScaledMaze *scaled, bool has_ball, Report *report) {
    if (scaled->look.wall_width == 0) {
        double lines = has_ball ? 4 : ceil(scaled->wall / NOZZLE - 0.2);
        scaled->look.wall_width = CLAMP(lines, 2, 6) * NOZZLE;
        if (!scaled_take_asked_size(scaled))
            scaled_set_scale(scaled, scaled->scale);
    }
    if ((has_ball && !size_for_ball(scaled, report)) || !check_walls(scaled, report))
        return false;
    if (scaled->wall < FRAGILE_WALL - 1e-6)
        diagnostic_hint(report_warning(report, "wall-width", "walls of %.2f mm may be too thin to print",
                                       scaled->wall / MM),
                        "two lines of a 0.4 mm nozzle are 0.8 mm");
    return true;
}

/* Pockets that the walls shut off from the corridors are filled, since they would print as specks. */
static Region solid_walls(const ScaledMaze *scaled, Region *corridors) {
    Region walls = walls_region(scaled, scaled->wall);
    Region room = region_minus(floor_region(scaled), walls);
    *corridors = region_largest_piece(room);
    if (region_pieces(room) == 1)
        return walls;
    Region pockets = region_minus(room, *corridors);
    return region_union(walls, region_grow(pockets, scaled->wall / 4, CORNERS_ROUND));
}

static double wall_height(const ScaledMaze *scaled, const SolidSpec *spec) {
    if (spec->wall_height > 0)
        return spec->wall_height;
    if (spec->has_ball) /* well above its middle, so that it does not jump out */
        return ceil(0.75 * scaled->spec->ball / MM - 1e-9) * MM;
    /* Low enough for the floor to be seen, and touched. */
    return CLAMP(round(scaled_floor_width(scaled) / 2 / MM), 2, 5) * MM;
}

static bool check_size(const ScaledMaze *scaled, Size size, Report *report) {
    double longer = fmax(size.width, size.height);
    bool is_fixed = scaled->look.width > 0 || scaled->look.cell_size > 0;
    if (longer > LONGEST_SIDE)
        report_blame(report, is_fixed ? size_key(scaled) : "size",
                     "a piece of %.0f x %.0f mm is over the limit of 2,000 mm a side for an STL",
                     size.width / MM, size.height / MM);
    else if (longer > LARGE_BED && !is_fixed)
        diagnostic_hint(report_warning(report, "size",
                                       "a piece of %.0f x %.0f mm is larger than many printers' beds",
                                       size.width / MM, size.height / MM),
                        "use fewer cells, or set width");
    return longer <= LONGEST_SIDE;
}

static void check_title(const ScaledMaze *scaled, Report *report) {
    const Title *title = &scaled->title;
    if (!title->text || title->capital >= LEAST_CAPITAL)
        warn_of_small_title(scaled, report);
    else
        diagnostic_hint(report_warning(report, "title",
                                       "\"%.60s\" has capitals of %.1f mm, which may not print", title->words,
                                       title->capital / MM),
                        "use title-size: 4mm or more, fewer letters, or a larger piece");
}

/* The title and the marks outside the gates stand proud, and marks in cells are sunk in the floor. */
static bool add_title_and_marks(Relief *relief, const ScaledMaze *scaled, Region near_maze, Report *report) {
    g_autoptr(Cutting) outside = marks_cutting(scaled, OUTSIDE_THE_GATES, report);
    g_autoptr(Cutting) within = outside ? marks_cutting(scaled, ON_THE_FLOOR, report) : NULL;
    if (!within)
        return false;
    double floor = relief->terraces[relief_floor(relief)].height;
    Region raised = region_union(title_letters(scaled), marks_region(scaled->geos, outside));
    relief_set(relief, TERRACE_TITLE, region_minus(raised, near_maze),
               relief->terraces[TERRACE_PLATE].height + TITLE_HEIGHT);
    relief_set(relief, TERRACE_MARKS, marks_region(scaled->geos, within),
               floor - fmin(MARK_DEPTH, floor / 2));
    check_title(scaled, report);
    return true;
}

static Solid *build(ScaledMaze *scaled, const SolidSpec *spec, Report *report) {
    bool has_grooves = !laser_has_walls(scaled->spec);
    Region corridors;
    Region maze = has_grooves ? grooves_region(scaled) : solid_walls(scaled, &corridors);
    if (has_grooves) {
        corridors = maze;
    } else if (!reaches_the_solution(scaled, corridors)) {
        if (!cancelled())
            diagnostic_hint(
                report_blame(report, size_key(scaled), "at this size the walls block the way through"),
                "make it larger, or use fewer cells or thinner walls");
        return NULL;
    }
    Region surround = region_grow(maze, TERRACE_SPACING, CORNERS_ROUND);
    Region plate = region_union(plate_with_plaque(scaled, plate_region(scaled)), surround);
    plate = with_hanger(scaled, plate, plate);
    if (cancelled() || !check_size(scaled, box_size(region_bounds(plate)), report))
        return NULL;

    double floor = spec->base_height;
    double top = floor + wall_height(scaled, spec);
    double plate_height = has_grooves ? top : floor;
    g_autoptr(Solid) solid = g_new(Solid, 1);
    solid->relief = relief_new(scaled, OF_PLASTIC, plate, plate_height);
    relief_set(solid->relief, TERRACE_MAZE, maze, has_grooves ? floor : top);
    solid->narrowest = has_grooves ? grooves_measure(scaled, plate, maze) : walls_measure(scaled, maze, 0);
    marks_fit_to_corridors(scaled, corridors);
    return add_title_and_marks(solid->relief, scaled, surround, report) ? g_steal_pointer(&solid) : NULL;
}

Solid *solid_new(const Maze *maze, const SolidSpec *spec, const LaserSpec *cut, const Look *look,
                 const char *title, Report *report) {
    bool has_grooves = solid_has_grooves(spec, cut, &maze->recipe);
    LaserSpec form = flat_form(spec, cut, has_grooves);
    Maze sealed = maze_sealed(maze); /* a ball must not roll out */
    g_auto(ScaledMaze) scaled = scaled_new(spec->has_ball ? &sealed : maze, &form, look, title);
    if (cancelled() || !(has_grooves ? size_grooves : size_walls)(&scaled, spec->has_ball, report))
        return NULL;
    g_autoptr(Solid) solid = build(&scaled, spec, report);
    return !cancelled() && geos_check(scaled.geos, report) ? g_steal_pointer(&solid) : NULL;
}

void solid_free(Solid *solid) {
    if (!solid)
        return;
    relief_free(solid->relief);
    g_free(solid);
}
