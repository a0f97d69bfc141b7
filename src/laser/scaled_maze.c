#include "laser/scaled_maze.h"

#include "laser/center_lines.h"

#define KIT_MARGIN (8 * MM) /* room for a screw */
#define PLOT_MARGIN (10 * MM)
#define TITLE_MARGIN (2.5 * MM) /* from a title to the plate's edge */

static double asked_margin(const LaserSpec *spec) {
    return spec->mode == LASER_KIT ? KIT_MARGIN : fmax(spec->frame, spec->backing);
}

static bool has_plate(const LaserSpec *spec) {
    return asked_margin(spec) > 0;
}

/* The least distance between the middles of two walls, in cell widths. */
static double narrowest_pitch(const ScaledMaze *scaled) {
    const Grid *grid = scaled->maze->grid;
    return walls_are_fixed(&scaled->rules) ? 1 : fmin(grid->narrowest, grid->corridor);
}

/* A margin wide enough for a title would hide the outline of a shape. */
bool scaled_has_plaque(const ScaledMaze *scaled) {
    return scaled->title && has_plate(scaled->spec) && scaled->maze->recipe.shape;
}

/* How far the title is moved down, to clear the outer wall and what is cut beside it. */
static double title_drop(const ScaledMaze *scaled) {
    double half_wall = scaled->wall / 2;
    if (scaled->spec->mode != LASER_KIT) /* a gate's notch is half as deep as the frame */
        return half_wall + scaled->spec->frame / 2;
    if (scaled_has_plaque(scaled)) /* a screw may lie between a shape and its plaque */
        return half_wall + KIT_MARGIN / 2;
    return half_wall;
}

Box scaled_title_box(const ScaledMaze *scaled) {
    return transform_box(transform_new(scaled->scale, (Point){0, title_drop(scaled)}), scaled->title_box);
}

static double wall_width(const ScaledMaze *scaled) {
    const LaserSpec *spec = scaled->spec;
    if (!laser_has_walls(spec))
        return 0;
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

static double margin_width(const ScaledMaze *scaled) {
    double asked = asked_margin(scaled->spec);
    bool holds_title = asked > 0 && scaled->title && !scaled_has_plaque(scaled);
    if (!holds_title)
        return asked;
    double past_wall = scaled->title_reach * scaled->scale + title_drop(scaled) - scaled->wall / 2;
    return fmax(asked, past_wall + TITLE_MARGIN);
}

void scaled_set_scale(ScaledMaze *scaled, double scale) {
    scaled->scale = scale;
    scaled->wall = wall_width(scaled);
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

double scaled_width(const ScaledMaze *scaled) {
    return box_width(scaled->extent) * scaled->scale + scaled->wall + 2 * scaled->margin;
}

double scaled_gap(const ScaledMaze *scaled) {
    return narrowest_pitch(scaled) * scaled->scale - scaled->wall;
}

double scaled_corridor(const ScaledMaze *scaled) {
    double pitch = walls_are_fixed(&scaled->rules) ? 1 : scaled->maze->grid->corridor;
    return scaled->scale * pitch - scaled->wall;
}

Lines *scaled_lines(const ScaledMaze *scaled, const Path *path) {
    g_autoptr(Lines) lines = lines_of_path(path, scaled_transform(scaled));
    return lines_join(lines);
}

/* Centres the title below the maze. `outline` has no curves. */
static void place_title(ScaledMaze *scaled, const char *title, const Path *outline) {
    Font bold = {scaled->look.font.family, 12, true};
    const Text *text = typeset(scaled->look.typesetter, title, bold, 0, ALIGN_CENTER);
    Box ink = glyphs_bounds(text->glyphs);
    if (box_is_empty(ink))
        return;
    /* A disc curves away from a wide title, and would need a very wide margin to hold it. */
    bool is_on_disc = has_plate(scaled->spec) && scaled->maze->grid->round && !scaled->maze->recipe.shape;
    double maze_width = box_width(scaled->extent);
    double most_width = (is_on_disc ? 0.45 : 0.7) * maze_width;
    double most_height = 0.055 * maze_width * text->lines;
    double height = fmin(most_height, most_width * box_height(ink) / box_width(ink));
    double top = scaled->extent.bottom + 0.03 * maze_width;
    Point center = {box_center(scaled->extent).x, top + height / 2};
    Box box = box_around(center, (Size){height * box_width(ink) / box_height(ink), height});
    scaled->title = text;
    scaled->title_box = box;
    scaled->title_reach = fmax(path_distance(outline, (Point){box.left, box.bottom}),
                               path_distance(outline, (Point){box.right, box.bottom}));
}

/* In whole tenths of a millimetre, with the maze's longer side along the sheet's. */
static double scale_to_fill_sheet(const ScaledMaze *scaled) {
    Size size = box_size(scaled->title ? box_union(scaled->extent, scaled->title_box) : scaled->extent);
    Size room = box_size(box_grow(box_of_size(scaled->spec->sheet), -PLOT_MARGIN));
    double by_longer_side = fmax(room.width, room.height) / fmax(size.width, size.height);
    double by_shorter_side = fmin(room.width, room.height) / fmin(size.width, size.height);
    double tenths = floor(fmin(by_longer_side, by_shorter_side) / MM * 10);
    return fmax(0.1, tenths / 10) * MM;
}

static double default_scale(const ScaledMaze *scaled) {
    enum { USUAL_SIDE_MM = 180, LARGEST_CELL_MM = 12, LEAST_LINE_PITCH_MM = 2, LEAST_WALL_PITCH_MM = 4 };
    const LaserSpec *spec = scaled->spec;
    if (spec->sheet.width > 0 && !laser_has_walls(spec) && !has_plate(spec))
        return scale_to_fill_sheet(scaled);
    double usual = floor(USUAL_SIDE_MM / fmax(box_width(scaled->extent), box_height(scaled->extent)));
    double least =
        laser_has_walls(spec) ? ceil(LEAST_WALL_PITCH_MM / narrowest_pitch(scaled)) : LEAST_LINE_PITCH_MM;
    return CLAMP(usual, least, LARGEST_CELL_MM) * MM;
}

static Look look_for_cutting(const Look *asked, const LaserSpec *spec) {
    Look look = *asked;
    look.markers = MARKERS_NONE;
    look.start_image = NULL;
    look.finish_image = NULL;
    look.photo = NULL;
    if (look.style == STYLE_TUBE && spec->mode != LASER_LINES)
        look.style = STYLE_LINE;
    return look;
}

ScaledMaze scaled_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title) {
    ScaledMaze scaled = {.maze = maze,
                         .spec = spec,
                         .look = look_for_cutting(look, spec),
                         .rules = wall_rules_of(maze),
                         .geos = geos_new()};
    if (spec->mode == LASER_PASSAGES)
        trace_passage_lines(maze, &scaled.look, &scaled.lines);
    else
        trace_wall_lines(maze, &scaled.rules, &scaled.look, &scaled.lines);
    trace_sealed_border(maze, &scaled.rules, &scaled.look, &scaled.border);

    g_auto(Path) outline = {0};
    double tolerance = box_width(maze->grid->bounds) * 2e-6;
    path_flatten(&outline, has_plate(spec) ? &scaled.border : &scaled.lines, tolerance);
    scaled.extent = path_bounds(&outline);
    if (box_width(scaled.extent) <= 0) /* a single upright passage, or none */
        scaled.extent = maze->grid->bounds;
    if (title)
        place_title(&scaled, title, &outline);

    if (look->width > 0)
        scaled_resize(&scaled, scaled_width, look->width);
    else if (look->cell_size > 0)
        scaled_set_scale(&scaled, look->cell_size * scaled.rules.units_per_cell);
    else
        scaled_set_scale(&scaled, default_scale(&scaled));
    return scaled;
}

void scaled_clear(ScaledMaze *scaled) {
    path_clear(&scaled->lines);
    path_clear(&scaled->border);
    geos_free(scaled->geos);
}
