#include "laser/scaled_maze.h"

#include "laser/center_lines.h"

#define KIT_MARGIN (8 * MM) /* room for a screw */
#define PLOT_MARGIN (10 * MM)
#define TITLE_MARGIN (2.5 * MM) /* from a title to the plate's edge */
#define NAME_MARGIN (1.5 * MM)  /* from a mark, or from the room that a name keeps for its tails */

static double asked_margin(const LaserSpec *spec) {
    return spec->mode == LASER_KIT ? KIT_MARGIN : fmax(spec->frame, spec->backing);
}

/* The least distance between the middles of two walls, in cell widths. */
static double narrowest_pitch(const ScaledMaze *scaled) {
    const Grid *grid = scaled->maze->grid;
    return walls_are_fixed(&scaled->rules) ? 1 : fmin(grid->narrowest, grid->corridor);
}

/* A margin wide enough for a title would hide the outline of a shape. */
bool scaled_has_plaque(const ScaledMaze *scaled) {
    return scaled->title.text && laser_has_plate(scaled->spec) && scaled->maze->recipe.shape &&
           !title_is_on_rim(&scaled->title);
}

static Surround surround_of(const ScaledMaze *scaled) {
    return (Surround){scaled->maze,  scaled->spec, &scaled->flat_border,   scaled->extent,
                      scaled->scale, scaled->wall, scaled_corridor(scaled)};
}

/* How far from the border the outer wall reaches, with what is cut beside it. */
static double border_clearance(const ScaledMaze *scaled) {
    double half_wall = scaled->wall / 2;
    if (scaled->spec->mode != LASER_KIT) /* a gate's notch is half as deep as the frame */
        return half_wall + scaled->spec->frame / 2;
    if (scaled_has_plaque(scaled)) /* a screw may lie between a shape and its plaque */
        return half_wall + KIT_MARGIN / 2;
    return half_wall;
}

/* The title shares the margin with the marks, unless one of them is on its side of the maze. */
static double title_drop(const ScaledMaze *scaled) {
    double drop = border_clearance(scaled);
    for (const EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++) {
        double facing = mark->outward.y * title_side(&scaled->title);
        if (mark->is_outside && facing > (title_is_on_rim(&scaled->title) ? -0.1 : 0.1))
            drop = fmax(drop, mark->reach);
    }
    return drop;
}

static double wall_width(const ScaledMaze *scaled) {
    const LaserSpec *spec = scaled->spec;
    if (!laser_has_walls(spec))
        return fmax(0, scaled->groove + scaled->groove_share * scaled->scale);
    if (walls_are_fixed(&scaled->rules))
        return scaled->scale * scaled->rules.fixed_share;
    if (scaled->look.wall_width > 0)
        return scaled->look.wall_width;
    if (spec->mode == LASER_KIT)
        return kit_usual_wall(spec);
    double suited = fmin(0.3 * scaled->maze->grid->corridor, 0.5 * narrowest_pitch(scaled)) * scaled->scale;
    /* A wall that is only marked needs no strength, and looks better thinner. */
    return laser_cuts_walls(spec) ? fmin(spec->thickness, suited) : suited * 0.6;
}

static bool has_outside_marks(const ScaledMaze *scaled) {
    return scaled->marks[MARK_START].is_outside || scaled->marks[MARK_GOAL].is_outside;
}

bool scaled_has_board(const ScaledMaze *scaled) {
    bool is_rectangle = !scaled->maze->recipe.shape && !scaled->maze->grid->round;
    return laser_has_plate(scaled->spec) && is_rectangle &&
           (scaled->title.is_even || has_outside_marks(scaled));
}

/* With room for the mark at any gate of its side or the opposite one, so that a set's boards are alike. */
static Box with_room_for_mark(Box maze, const EndMark *mark, double cell_width) {
    Box bounds = end_mark_bounds(mark);
    double past_side = fmax(maze.left - bounds.left, bounds.right - maze.right);
    double past_end = fmax(maze.top - bounds.top, bounds.bottom - maze.bottom);
    bool is_at_side = past_side > past_end;
    double overhang = ((is_at_side ? box_height(bounds) : box_width(bounds)) - cell_width) / 2;
    Size size = {box_width(maze) + 2 * (is_at_side ? mark->reach : overhang),
                 box_height(maze) + 2 * (is_at_side ? overhang : mark->reach)};
    return box_union(bounds, box_around(box_center(maze), size));
}

Board scaled_board(const ScaledMaze *scaled) {
    Box maze = transform_box(scaled_transform(scaled), scaled->extent);
    double rim = scaled->wall / 2 + scaled->margin;
    /* A mark may stand in a corner, which a wide curve would cut off. */
    Board board = {box_grow(maze, rim), has_outside_marks(scaled) ? fmin(rim, 2 * NAME_MARGIN) : rim};
    if (scaled->title.text)
        board.box = box_union(board.box, box_grow(scaled->title.box, NAME_MARGIN));
    for (const EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++)
        if (mark->is_outside)
            board.box =
                box_union(board.box, box_grow(with_room_for_mark(maze, mark, scaled->scale), NAME_MARGIN));
    return board;
}

static double margin_width(const ScaledMaze *scaled) {
    if (!laser_has_plate(scaled->spec))
        return 0;
    if (scaled_has_board(scaled))
        return asked_margin(scaled->spec);
    double reach = 0;
    if (scaled->title.text && !scaled_has_plaque(scaled))
        reach = scaled->title.reach + (scaled->title.is_even ? NAME_MARGIN : TITLE_MARGIN);
    for (const EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++)
        if (mark->is_outside)
            reach = fmax(reach, mark->reach + NAME_MARGIN);
    return fmax(asked_margin(scaled->spec), reach - scaled->wall / 2);
}

void scaled_set_scale(ScaledMaze *scaled, double scale) {
    scaled->scale = scale;
    scaled->wall = wall_width(scaled);
    Surround surround = surround_of(scaled);
    bool has_bays = laser_is_routed(scaled->spec) && laser_has_walls(scaled->spec);
    end_marks_lay_out(scaled->marks, &surround, border_clearance(scaled) + (has_bays ? BAY_DEPTH : 0));
    if (scaled->title.text)
        title_lay_out(&scaled->title, &surround, title_drop(scaled));
    scaled->margin = margin_width(scaled);
}

void scaled_resize(ScaledMaze *scaled, double (*measure)(const ScaledMaze *), double wanted) {
    enum { HALVINGS = 60 };
    double too_small = 0;
    double enough = 1e6 * MM;
    for (int round = 0; round < HALVINGS; round++) {
        scaled_set_scale(scaled, (too_small + enough) / 2);
        if (measure(scaled) < wanted)
            too_small = scaled->scale;
        else
            enough = scaled->scale;
    }
    scaled_set_scale(scaled, enough);
}

bool scaled_take_asked_size(ScaledMaze *scaled) {
    const Look *look = &scaled->look;
    if (look->width > 0)
        scaled_resize(scaled, scaled_width, look->width);
    else if (look->cell_size > 0)
        scaled_set_scale(scaled, look->cell_size * scaled->rules.units_per_cell);
    return look->width > 0 || look->cell_size > 0;
}

double scaled_width(const ScaledMaze *scaled) {
    if (scaled_has_board(scaled))
        return box_width(scaled_board(scaled).box);
    return box_width(scaled->extent) * scaled->scale + scaled->wall + 2 * scaled->margin;
}

double scaled_gap(const ScaledMaze *scaled) {
    return scaled->pitch * scaled->scale - scaled->wall;
}

double scaled_corridor(const ScaledMaze *scaled) {
    double pitch = walls_are_fixed(&scaled->rules) ? 1 : scaled->maze->grid->corridor;
    return scaled->scale * pitch - scaled->wall;
}

Lines *scaled_lines(const ScaledMaze *scaled, const Path *path) {
    g_autoptr(Lines) lines = lines_of_path(path, scaled_transform(scaled));
    return lines_join(lines);
}

/* Of the lines, the title and the marks, in cell widths. */
static Size size_with_surround(const ScaledMaze *scaled) {
    Transform to_cells = transform_new(1 / scaled->scale, (Point){0, 0});
    Box box = scaled->extent;
    if (title_is_on_rim(&scaled->title))
        box = box_grow(box, scaled->title.reach / scaled->scale);
    else if (scaled->title.text)
        box = box_union(box, transform_box(to_cells, scaled->title.box));
    for (const EndMark *mark = scaled->marks; mark < scaled->marks + END_MARKS; mark++)
        if (mark->is_outside)
            box = box_union(box, transform_box(to_cells, end_mark_bounds(mark)));
    return box_size(box);
}

/* In whole tenths of a millimetre, with the maze's longer side along the sheet's. It takes a few rounds,
 * since a mark or a title may keep its size as the maze grows. */
static void fill_sheet(ScaledMaze *scaled) {
    enum { ROUNDS = 8 };
    Size room = box_size(box_grow(box_of_size(laser_sheet(scaled->spec)), -PLOT_MARGIN));
    for (int round = 0; round < ROUNDS; round++) {
        Size size = size_with_surround(scaled);
        double by_longer_side = fmax(room.width, room.height) / fmax(size.width, size.height);
        double by_shorter_side = fmin(room.width, room.height) / fmin(size.width, size.height);
        double tenths = floor(fmin(by_longer_side, by_shorter_side) / MM * 10);
        scaled_set_scale(scaled, fmax(0.1, tenths / 10) * MM);
    }
}

static double default_scale(const ScaledMaze *scaled) {
    enum { USUAL_SIDE_MM = 180, LARGEST_CELL_MM = 12, LEAST_LINE_PITCH_MM = 2, LEAST_WALL_PITCH_MM = 4 };
    const LaserSpec *spec = scaled->spec;
    double usual = floor(USUAL_SIDE_MM / fmax(box_width(scaled->extent), box_height(scaled->extent)));
    double least =
        laser_has_walls(spec) ? ceil(LEAST_WALL_PITCH_MM / narrowest_pitch(scaled)) : LEAST_LINE_PITCH_MM;
    return CLAMP(usual, least, LARGEST_CELL_MM) * MM;
}

static void choose_scale(ScaledMaze *scaled) {
    const LaserSpec *spec = scaled->spec;
    if (scaled_take_asked_size(scaled))
        return;
    scaled_set_scale(scaled, default_scale(scaled));
    if (laser_has_sheet(spec) && !laser_has_walls(spec) && !laser_has_plate(spec))
        fill_sheet(scaled);
}

static Look look_for_cutting(const Look *asked, const LaserSpec *spec) {
    Look look = *asked;
    look.markers = MARKERS_NONE;
    look.start_image = NULL;
    look.finish_image = NULL;
    look.photo = NULL;
    if (look.style == STYLE_TUBE && !laser_mode(spec)->draws_bridges)
        look.style = STYLE_LINE;
    return look;
}

ScaledMaze scaled_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title) {
    ScaledMaze scaled = {.maze = maze,
                         .spec = spec,
                         .look = look_for_cutting(look, spec),
                         .rules = wall_rules_of(maze),
                         .geos = geos_new()};
    scaled.pitch = narrowest_pitch(&scaled);
    if (spec->mode == LASER_PASSAGES)
        trace_passage_lines(maze, &scaled.look, &scaled.lines);
    else
        trace_wall_lines(maze, &scaled.rules, &scaled.look, &scaled.lines);
    trace_sealed_border(maze, &scaled.rules, &scaled.look, &scaled.border);

    double tolerance = box_width(maze->grid->bounds) * 2e-6;
    path_flatten(&scaled.flat_border, &scaled.border, tolerance);
    g_auto(Path) flat_lines = {0};
    if (!laser_has_plate(spec))
        path_flatten(&flat_lines, &scaled.lines, tolerance);
    scaled.extent = path_bounds(laser_has_plate(spec) ? &scaled.flat_border : &flat_lines);
    if (box_width(scaled.extent) <= 0) /* a single upright passage, or none */
        scaled.extent = maze->grid->bounds;
    Surround surround = surround_of(&scaled);
    scaled.title = title_new(&surround, look->typesetter, look->font.family, title);
    end_marks_choose(scaled.marks, &surround, look);
    choose_scale(&scaled);
    return scaled;
}

void scaled_clear(ScaledMaze *scaled) {
    path_clear(&scaled->lines);
    path_clear(&scaled->border);
    path_clear(&scaled->flat_border);
    geos_free(scaled->geos);
}
