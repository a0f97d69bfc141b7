#include "laser/routed.h"

#include "base/cancel.h"
#include "figure/markers.h"
#include "laser/ball.h"
#include "laser/grooves.h"
#include "laser/hanger.h"
#include "laser/part.h"
#include "laser/relief_marks.h"
#include "laser/size_checks.h"
#include "laser/tabs.h"

/* Our own rules for wood. */
#define USUAL_LAND (3 * MM)
#define FRAGILE_LAND (2 * MM)
#define BIT_CLEARANCE (0.05 * MM) /* so that a program that pockets finds room for the bit */
/* The files hold no depths, so the preview has these. */
#define SHOWN_FLOOR (6 * MM)
#define SHOWN_CARVING_DEPTH (0.6 * MM)

/* A gate runs out into a shallow bay, so that it can be seen in the solid board. */
static Region with_bay(const ScaledMaze *scaled, Region floor, const End *end) {
    if (!maze_has_ends(scaled->maze) || !end->has_gate)
        return floor;
    Door door = end_door(scaled->maze, end);
    double half_width =
        ((walls_are_fixed(&scaled->rules) ? 1 : door.width) * scaled->scale - scaled->wall) / 2;
    double depth = fmin(half_width, scaled->wall / 2 + BAY_DEPTH);
    Point middle = point_times(door.middle, scaled->scale);
    Point along = point_times(point_turn(door.outward), half_width - depth);
    Region one_end = region_disc(scaled->geos, point_add(middle, along), depth);
    Region other_end = region_disc(scaled->geos, point_minus(middle, along), depth);
    return region_union(floor, region_hull(region_union(one_end, other_end)));
}

/* Where the middle of the bit can go between the walls. */
static Region bit_centers(const ScaledMaze *scaled) {
    Region floor = with_bay(scaled, floor_region(scaled), &scaled->maze->start);
    floor = with_bay(scaled, floor, &scaled->maze->finish);
    Region room = region_minus(floor, walls_region(scaled, scaled->wall));
    return region_grow(region_largest_piece(room), -(scaled->spec->bit + BIT_CLEARANCE) / 2, CORNERS_ROUND);
}

static bool bit_fits(const ScaledMaze *scaled) {
    if (scaled_gap(scaled) <= scaled->spec->bit + BIT_CLEARANCE)
        return false;
    g_autoptr(Geos) geos = geos_new(); /* so that each trial's regions are freed when it ends */
    ScaledMaze trial = *scaled;
    trial.geos = geos;
    return reaches_every_cell(&trial, bit_centers(&trial));
}

static bool size_walls_for_bit(ScaledMaze *scaled, Report *report) {
    enum { MOST_TRIES = 30 };
    double bit = scaled->spec->bit;
    if (scaled->look.wall_width == 0)
        scaled->look.wall_width = USUAL_LAND;
    bool is_fixed = scaled_take_asked_size(scaled);
    if (is_fixed && bit_fits(scaled))
        return true;
    double asked = is_fixed ? scaled->scale : 0;
    scaled_resize(scaled, scaled_gap, (is_fixed ? 1.02 : 1.25) * (bit + BIT_CLEARANCE));
    scaled_set_scale(scaled, fmax(asked, scaled->scale));
    int tries = 0;
    for (; tries < MOST_TRIES && !cancelled() && !bit_fits(scaled); tries++)
        scaled_set_scale(scaled, scaled->scale * 1.05);
    if (cancelled() || (!is_fixed && tries < MOST_TRIES))
        return !cancelled();

    Diagnostic *error =
        report_blame(report, size_key(scaled), "a bit of %g mm cannot reach every cell", bit / MM);
    g_autofree char *setting = size_setting(scaled);
    if (tries < MOST_TRIES)
        diagnostic_hint(error, "use %s or more, fewer cells, or a thinner bit", setting);
    else
        diagnostic_hint(error, "the shape has a neck that is too narrow; try another size or seed");
    return false;
}

static bool size_for_bit(ScaledMaze *scaled, Report *report) {
    const LaserSpec *spec = scaled->spec;
    if (!laser_has_walls(spec)) {
        double width = fmax(spec->bit, spec->groove_width);
        return size_for_grooves(scaled, (GrooveRules){width, fmax(USUAL_LAND, width / 3), FRAGILE_LAND},
                                report);
    }
    if (!size_walls_for_bit(scaled, report))
        return false;
    if (scaled->wall < FRAGILE_LAND - 1e-6)
        report_warning(report, "wall-width", "routed walls of %.2f mm are fragile", scaled->wall / MM);
    return true;
}

/* All that the bit takes out of the board's face. */
static Region routed_grooves(const ScaledMaze *scaled) {
    if (!laser_has_walls(scaled->spec))
        return grooves_region(scaled);
    return region_grow(bit_centers(scaled), (scaled->spec->bit + BIT_CLEARANCE) / 2, CORNERS_ROUND);
}

/* As an area to pocket, or as lines to follow. */
static void add_grooves(Cutting *part, const ScaledMaze *scaled, Region grooves) {
    if (laser_layer(scaled->spec) == LAYER_ENGRAVE) {
        part_add_region(part, grooves, LAYER_ENGRAVE, 0);
        return;
    }
    g_autoptr(Lines) lines = scaled_lines(scaled, &scaled->lines);
    cutting_add(part, lines, LAYER_SCORE, false);
}

/* Adds the way of the bit's middle round the board. Reports tabs that there is no room for. */
static bool add_outline(Cutting *part, const LaserSpec *spec, Region swept, Report *report) {
    g_autoptr(Lines) rings = region_edges(swept);
    if (spec->tabs > 0 && rings->len > 0) {
        g_autoptr(GArray) outer = g_ptr_array_steal_index(rings, 0);
        double break_length = TAB_WIDTH + spec->bit;
        int most = (int)(line_length(outer) / break_length / 2);
        if (spec->tabs > most) {
            diagnostic_hint(report_blame(report, "tabs", "this board is too small for %d tabs", spec->tabs),
                            "use tabs: %d or fewer", most);
            return false;
        }
        g_ptr_array_extend_and_steal(rings, lines_between_tabs(outer, spec->tabs, break_length));
    }
    cutting_add(part, rings, LAYER_CUT, false);
    return true;
}

/* What is carved to show the ends. */
typedef struct {
    Region outside, within;
} Carvings;

/* As areas to V-carve or, with single strokes, as lines to follow. */
static bool carve_marks(Cutting *part, const ScaledMaze *scaled, MarkPlace place, Region *carved,
                        Report *report) {
    g_autoptr(Cutting) marks = marks_cutting(scaled, place, report);
    if (!marks)
        return false;
    /* A mark in a groove starts from another depth, so it goes on the layer that the grooves leave free. */
    Layer free_layer = laser_layer(scaled->spec) == LAYER_SCORE ? LAYER_ENGRAVE : LAYER_SCORE;
    Layer layer = place == ON_THE_FLOOR ? free_layer : LAYER_TITLE;
    *carved = marks_region(scaled->geos, marks);
    if (!laser_strokes_letters(scaled->spec)) {
        part_add_region(part, *carved, layer, 0);
        return true;
    }
    for (guint i = 0; i < marks->traces->len; i++) {
        cutting_trace(marks, i)->layer = layer;
        cutting_trace(marks, i)->filled = false;
    }
    cutting_place(part, marks, IDENTITY);
    return true;
}

static Relief *routed_relief(const ScaledMaze *scaled, Region board, Region grooves, Carvings marks) {
    double top = SHOWN_FLOOR + CLAMP(scaled->spec->bit / 2, 2 * MM, 6 * MM);
    Relief *relief = relief_new(scaled, OF_WOOD, board, top);
    relief_set(relief, TERRACE_MAZE, grooves, SHOWN_FLOOR);
    relief_set(relief, TERRACE_TITLE, region_union(title_letters(scaled), marks.outside),
               top - SHOWN_CARVING_DEPTH);
    relief_set(relief, TERRACE_MARKS, marks.within, SHOWN_FLOOR - SHOWN_CARVING_DEPTH);
    return relief;
}

static Clearances measure(const ScaledMaze *scaled, Region board, Region grooves) {
    if (laser_has_walls(scaled->spec))
        return walls_measure(scaled, region_minus(board, grooves), 0);
    return grooves_measure(scaled, board, grooves);
}

bool make_routed(ScaledMaze *scaled, Job *job, Report *report) {
    const LaserSpec *spec = scaled->spec;
    if (!size_for_bit(scaled, report))
        return false;
    Cutting *part = cutting_new();
    job->parts[PIECE_BASE] = part;
    Region grooves = routed_grooves(scaled);
    add_grooves(part, scaled, grooves);
    part_add_title(part, scaled, report);
    marks_fit_to_corridors(scaled, grooves);
    Carvings marks;
    if (!carve_marks(part, scaled, OUTSIDE_THE_GATES, &marks.outside, report) ||
        !carve_marks(part, scaled, ON_THE_FLOOR, &marks.within, report))
        return false;
    Box size = box_union(region_bounds(grooves), cutting_bounds(part, ALL_LAYERS));
    part_add_solution(part, scaled);

    bool has_board = spec->backing > 0;
    double own_margin = 2 * scaled->scale; /* stands for that of the user's own board */
    Region board = region_box(scaled->geos, box_grow(size, own_margin), 0);
    if (has_board) {
        Region plate = region_union(plate_with_plaque(scaled, plate_region(scaled)),
                                    region_grow(grooves, fmin(spec->backing, FRAGILE_LAND), CORNERS_ROUND));
        Region swept = region_grow(with_hanger(scaled, plate, plate), spec->bit / 2, CORNERS_ROUND);
        if (!add_outline(part, spec, swept, report))
            return false;
        board = region_grow(swept, -spec->bit / 2, CORNERS_ROUND);
        size = region_bounds(board);
    }
    Clearances narrowest = measure(scaled, board, grooves);
    job->relief = routed_relief(scaled, board, grooves, marks);
    job->facts = (CutFacts){.size = box_size(size),
                            .pieces = has_board ? region_pieces(board) : 0,
                            .tabs = has_board ? spec->tabs : 0,
                            .wall = has_board || narrowest.wall < 0.99 * own_margin ? narrowest.wall : 0,
                            .gap = narrowest.gap};
    Size cut_size = box_size(box_grow(cutting_bounds(part, ALL_LAYERS), spec->bit / 2));
    return !cancelled() && (spec->sheet.width == 0 || check_fits_sheet(spec, cut_size, report));
}
