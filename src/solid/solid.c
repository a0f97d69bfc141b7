#include "solid/solid.h"

#include "base/cancel.h"
#include "laser/ball.h"
#include "laser/center_lines.h"
#include "laser/grooves.h"
#include "laser/hanger.h"
#include "laser/part.h"
#include "laser/size_checks.h"

/* Our own rules for a printer with the usual nozzle. */
#define NOZZLE (0.4 * MM)
#define FRAGILE_WALL (2 * NOZZLE)
#define USUAL_MARGIN (3 * MM)
#define TITLE_HEIGHT (1 * MM)
#define LEAST_CAPITAL (2.5 * MM) /* whose strokes are about as wide as the nozzle */
#define MARK_DEPTH (0.6 * MM)
#define SPACING (0.2 * MM) /* the least from one terrace's edge to another's */
#define LARGE_BED (250 * MM)
#define LONGEST_SIDE (2000 * MM)

/* The cut file that has the same plan: a maze on a backing. */
static LaserSpec flat_form(const LaserSpec *cut, bool has_grooves) {
    LaserSpec form = *cut;
    form.mode = has_grooves ? LASER_PASSAGES : LASER_OUTLINES;
    form.operation = OPERATION_ENGRAVE;
    form.backing = cut->backing > 0 ? cut->backing : USUAL_MARGIN;
    form.frame = 0;
    form.lettering = LETTERING_FILLED;
    form.marks_ends = false;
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

static double corridor_width(const ScaledMaze *scaled) {
    return laser_has_walls(scaled->spec) ? scaled_corridor(scaled) : scaled->wall;
}

static double wall_height(const ScaledMaze *scaled, const SolidSpec *spec) {
    if (spec->wall_height > 0)
        return spec->wall_height;
    if (spec->has_ball) /* well above its middle, so that it does not jump out */
        return ceil(0.75 * scaled->spec->ball / MM - 1e-9) * MM;
    /* Low enough for the floor to be seen, and touched. */
    return CLAMP(round(corridor_width(scaled) / 2 / MM), 2, 5) * MM;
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

/* As near to the middle of its cell as it fits, and smaller if the cell is. */
static void trace_mark(const ScaledMaze *scaled, Region corridors, const End *end, Path *path) {
    const Maze *maze = scaled->maze;
    Point middle = point_times(grid_center(maze->grid, end->gate.cell), scaled->scale);
    double radius = 0.4 * corridor_width(scaled);
    while (radius > NOZZLE && !cancelled()) {
        Region centers = region_grow(corridors, -radius - SPACING, CORNERS_ROUND);
        Point center = region_pieces(centers) > 0 ? region_nearest(centers, middle) : (Point){INFINITY, 0};
        if (point_distance(center, middle) < 0.4 * scaled->scale) {
            if (end == &maze->start)
                path_circle(path, center, 0.7 * radius);
            else
                path_star(path, center, radius);
            return;
        }
        radius *= 0.8;
    }
}

/* A dot at the start and a star at the goal, where there is no gate to show them. */
static Region end_marks(const ScaledMaze *scaled, Region corridors) {
    const Maze *maze = scaled->maze;
    g_auto(Path) marks = {0};
    if (maze_has_ends(maze) && !maze->start.has_gate && maze->solution_length > 1)
        trace_mark(scaled, corridors, &maze->start, &marks);
    if (maze_has_ends(maze) && !maze->finish.has_gate)
        trace_mark(scaled, corridors, &maze->finish, &marks);
    return region_of_path(scaled->geos, &marks, IDENTITY);
}

static Solid *build(const ScaledMaze *scaled, const SolidSpec *spec, Report *report) {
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
    Region surround = region_grow(maze, SPACING, CORNERS_ROUND);
    Region plate = region_union(plate_with_plaque(scaled, plate_region(scaled)), surround);
    plate = with_hanger(scaled, plate, plate);
    if (cancelled() || !check_size(scaled, box_size(region_bounds(plate)), report))
        return NULL;

    double floor = spec->base_height;
    double top = floor + wall_height(scaled, spec);
    double plate_height = has_grooves ? top : floor;
    Solid *solid = g_new(Solid, 1);
    solid->relief = relief_new(scaled, OF_PLASTIC, plate, plate_height);
    relief_set(solid->relief, TERRACE_MAZE, maze, has_grooves ? floor : top);
    relief_set(solid->relief, TERRACE_TITLE, region_minus(title_letters(scaled), surround),
               plate_height + TITLE_HEIGHT);
    relief_set(solid->relief, TERRACE_MARKS, end_marks(scaled, corridors),
               floor - fmin(MARK_DEPTH, floor / 2));
    check_title(scaled, report);
    solid->narrowest = has_grooves ? grooves_measure(scaled, plate, maze) : walls_measure(scaled, maze, 0);
    return solid;
}

Solid *solid_new(const Maze *maze, const SolidSpec *spec, const LaserSpec *cut, const Look *look,
                 const char *title, Report *report) {
    bool has_grooves = solid_has_grooves(spec, cut, &maze->recipe);
    LaserSpec form = flat_form(cut, has_grooves);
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
