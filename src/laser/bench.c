#include "laser/bench.h"

#include "figure/solution.h"
#include "laser/center_lines.h"
#include "laser/lettering.h"

#define KIT_MARGIN (8 * MM) /* room for a screw */
#define PLOT_MARGIN (10 * MM)
#define FRAGILE (1 * MM)
#define LEAST_GAP (0.1 * MM)

static double asked_margin(const LaserSpec *spec) {
    return spec->mode == LASER_KIT ? KIT_MARGIN : fmax(spec->frame, spec->backing);
}

static bool is_blocks(const Bench *bench) {
    return bench->maze->recipe.grid == GRID_BLOCK;
}

/* In cell widths, between the middles of two walls. */
static double narrowest(const Bench *bench) {
    return is_blocks(bench) ? 1 : fmin(bench->maze->grid->narrowest, bench->maze->grid->corridor);
}

/* A margin wide enough for a title would swamp a shape. */
static bool has_plaque(const Bench *bench) {
    return bench->title && asked_margin(bench->spec) > 0 && bench->maze->recipe.shape;
}

/* The title keeps below a frame's notches, which are half as deep as itself, and below a shaped kit's screws.
 */
static double title_drop(const Bench *bench) {
    return bench->wall / 2 + (bench->spec->mode != LASER_KIT ? bench->spec->frame / 2
                              : has_plaque(bench)            ? KIT_MARGIN / 2
                                                             : 0);
}

static Box title_in_place(const Bench *bench) {
    return transform_box(transform_new(bench->scale, (Point){0, title_drop(bench)}), bench->title_box);
}

void bench_set_scale(Bench *bench, double scale) {
    const LaserSpec *spec = bench->spec;
    double suited = fmin(0.3 * bench->maze->grid->corridor, 0.5 * narrowest(bench)) * scale;
    bench->scale = scale;
    bench->wall = !laser_has_walls(spec)       ? 0
                  : is_blocks(bench)           ? scale / 2
                  : bench->look.wall_width > 0 ? bench->look.wall_width
                  : spec->mode == LASER_KIT    ? kit_usual_wall(spec)
                  : laser_cuts_walls(spec)     ? fmin(spec->thickness, suited)
                                               : suited * 0.6;
    bench->margin = asked_margin(spec);
    if (bench->margin > 0 && bench->title && !has_plaque(bench))
        bench->margin =
            fmax(bench->margin, bench->title_reach * scale + title_drop(bench) - bench->wall / 2 + 2.5 * MM);
}

static double bench_width(const Bench *bench) {
    return box_width(bench->extent) * bench->scale + bench->wall + 2 * bench->margin;
}

double bench_gap(const Bench *bench) {
    return narrowest(bench) * bench->scale - bench->wall;
}

/* Sets the least scale at which a measure that grows with it comes to `wanted`. */
static void scale_to(Bench *bench, double (*measure)(const Bench *), double wanted) {
    double low = 0, high = 1e6 * MM;
    for (int round = 0; round < 60; round++) {
        bench_set_scale(bench, (low + high) / 2);
        *(measure(bench) < wanted ? &low : &high) = bench->scale;
    }
    bench_set_scale(bench, high);
}

static void place_title(Bench *bench, const char *title, const Path *flat_border) {
    const Text *text =
        typeset(bench->look.typesetter, title, (Font){bench->look.font.family, 12, true}, 0, ALIGN_CENTER);
    Box ink = glyphs_bounds(text->glyphs);
    if (box_is_empty(ink))
        return;
    bool narrows = asked_margin(bench->spec) > 0 && bench->maze->grid->round && !bench->maze->recipe.shape;
    double across = box_width(bench->extent),
           height = fmin(0.055 * across * text->lines,
                         (narrows ? 0.45 : 0.7) * across * box_height(ink) / box_width(ink));
    Box box =
        box_around((Point){box_center(bench->extent).x, bench->extent.bottom + 0.03 * across + height / 2},
                   (Size){height * box_width(ink) / box_height(ink), height});
    bench->title = text;
    bench->title_box = box;
    bench->title_reach = fmax(path_distance(flat_border, (Point){box.left, box.bottom}),
                              path_distance(flat_border, (Point){box.right, box.bottom}));
}

/* In whole tenths of a millimetre, with the sheet turned if that suits. */
static double scale_to_fill_sheet(const Bench *bench) {
    Size size = box_size(bench->title ? box_union(bench->extent, bench->title_box) : bench->extent),
         room = box_size(box_grow(box_of_size(bench->spec->sheet), -PLOT_MARGIN));
    double scale = fmin(fmax(room.width, room.height) / fmax(size.width, size.height),
                        fmin(room.width, room.height) / fmin(size.width, size.height));
    return fmax(0.1, floor(scale / MM * 10) / 10) * MM;
}

Bench bench_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title) {
    Bench bench = {maze, spec, *look, geos_new()};
    bench.look.markers = MARKERS_NONE;
    bench.look.start_image = bench.look.finish_image = NULL;
    if (look->style == STYLE_TUBE && spec->mode != LASER_LINES)
        bench.look.style = STYLE_LINE;
    if (spec->mode == LASER_PASSAGES)
        trace_passage_lines(maze, &bench.lines);
    else
        trace_wall_lines(maze, &bench.look, &bench.lines);
    trace_sealed_border(maze, &bench.look, &bench.border);

    g_auto(Path) flat = {0};
    double fine = box_width(maze->grid->bounds) * 2e-6;
    path_flatten(&flat, asked_margin(spec) > 0 ? &bench.border : &bench.lines, fine);
    bench.extent = path_bounds(&flat);
    if (!(box_width(bench.extent) > 0)) /* a single passage, or none */
        bench.extent = maze->grid->bounds;
    if (title)
        place_title(&bench, title, &flat);

    double handy = CLAMP(floor(180 / fmax(box_width(bench.extent), box_height(bench.extent))),
                         laser_has_walls(spec) ? ceil(4 / narrowest(&bench)) : 2, 12) *
                   MM;
    if (spec->sheet.width > 0 && !laser_has_walls(spec) && asked_margin(spec) == 0)
        handy = scale_to_fill_sheet(&bench);
    bench_set_scale(&bench, look->cell_size > 0 ? look->cell_size * (is_blocks(&bench) ? 2 : 1) : handy);
    if (look->width > 0)
        scale_to(&bench, bench_width, look->width);
    return bench;
}

void bench_clear(Bench *bench) {
    path_clear(&bench->lines);
    path_clear(&bench->border);
    geos_free(bench->geos);
}

const char *bench_size_key(const Bench *bench) {
    return bench->look.width > 0 ? "width" : "cell-size";
}

char *bench_setting(const Bench *bench, bool round_up) {
    double tenths =
        (bench->look.width > 0 ? bench_width(bench) : bench->scale / (is_blocks(bench) ? 2 : 1)) / MM * 10;
    return g_strdup_printf("%s: %gmm", bench_size_key(bench),
                           (round_up ? ceil(tenths - 1e-6) : floor(tenths)) / 10);
}

static double wall_of_bench(const Bench *bench) {
    return bench->wall;
}

static void suggest_wall(const Bench *bench, double wall, Diagnostic *diagnostic) {
    Bench larger = *bench;
    scale_to(&larger, wall_of_bench, wall);
    g_autofree char *setting = is_blocks(bench)
                                   ? bench_setting(&larger, true)
                                   : g_strdup_printf("wall-width: %gmm", ceil(wall / MM * 10 - 1e-6) / 10);
    diagnostic_hint(diagnostic, "use %s or more%s", setting,
                    bench->look.wall_width > 0 ? "" : ", or fewer cells");
}

bool bench_check_walls(const Bench *bench, Report *report) {
    double kerf = laser_cuts_walls(bench->spec) ? bench->spec->kerf : 0;
    const char *key = bench->look.wall_width > 0 && bench->wall > 0 ? "wall-width" : bench_size_key(bench);
    if (bench_gap(bench) < kerf + LEAST_GAP) {
        Bench larger = *bench;
        scale_to(&larger, bench_gap, kerf + 1 * MM);
        g_autofree char *setting = bench_setting(&larger, true);
        diagnostic_hint(
            report_blame(report, key, "at this size there is no room for corridors between the walls"),
            "use %s or more, or fewer cells%s", setting,
            bench->look.wall_width > 0 ? ", or thinner walls" : "");
        return false;
    }
    if (bench->wall < kerf) {
        suggest_wall(bench, fmax(FRAGILE, kerf),
                     report_blame(report, key, "a wall of %.2f mm is thinner than the kerf of %.2f mm",
                                  bench->wall / MM, kerf / MM));
        return false;
    }
    if (laser_cuts_walls(bench->spec) && bench->wall < FRAGILE - 1e-6)
        suggest_wall(bench, FRAGILE,
                     report_warning(report, key, "walls of %.2f mm are fragile", bench->wall / MM));
    return true;
}

bool bench_check_sheet(const Bench *bench, Size part, Report *report) {
    Size sheet = laser_sheet(bench->spec),
         needed = {part.width + 2 * SHEET_EDGE, part.height + 2 * SHEET_EDGE};
    if (fmax(needed.width, needed.height) <= fmax(sheet.width, sheet.height) + 1e-6 &&
        fmin(needed.width, needed.height) <= fmin(sheet.width, sheet.height) + 1e-6)
        return true;
    diagnostic_hint(report_blame(report, bench->spec->sheet.width > 0 ? "sheet" : "size",
                                 "a part of %.1f x %.1f mm is larger than a sheet of %g x %g mm can hold",
                                 part.width / MM, part.height / MM, sheet.width / MM, sheet.height / MM),
                    "it needs sheet: %.0fx%.0fmm, with 5 mm to each edge; or make the maze smaller",
                    ceil(needed.width / MM - 1e-7), ceil(needed.height / MM - 1e-7));
    return false;
}

Lines *bench_lines(const Bench *bench, const Path *path) {
    g_autoptr(Lines) lines = lines_of_path(path, transform_new(bench->scale, (Point){0, 0}));
    return lines_join(lines);
}

Region bench_walls(const Bench *bench) {
    const Grid *grid = bench->maze->grid;
    bool square = (grid->kind == GRID_SQUARE || grid->kind == GRID_BRICK || is_blocks(bench)) &&
                  !grid->curves && bench->look.style != STYLE_ROUNDED;
    g_autoptr(Lines) lines = bench_lines(bench, &bench->lines);
    return region_grow(region_of_lines(bench->geos, lines), bench->wall / 2,
                       square ? CORNERS_SHARP : CORNERS_ROUND);
}

Region bench_floor(const Bench *bench) {
    return region_of_path(bench->geos, &bench->border, transform_new(bench->scale, (Point){0, 0}));
}

Region bench_plate(const Bench *bench, double beyond) {
    double distance = bench->wall / 2 + beyond, smoothing = bench->scale;
    if (!bench->maze->recipe.shape && !bench->maze->grid->round)
        return region_grow(region_box(bench->geos, region_bounds(bench_floor(bench)), 0), distance,
                           CORNERS_ROUND);
    if (!bench->maze->grid->curves)
        return region_grow(region_hull(bench_floor(bench)), distance, CORNERS_ROUND);
    Region swollen = region_grow(bench_floor(bench), distance + smoothing, CORNERS_ROUND);
    return region_grow(region_without_holes(swollen), -smoothing, CORNERS_ROUND);
}

Region bench_with_plaque(const Bench *bench, Region plate) {
    if (!has_plaque(bench))
        return plate;
    Box title = title_in_place(bench);
    double rim = fmax(2.5 * MM, box_height(title) / 2), fillet = 2 * rim;
    Region plaque = region_box(bench->geos, box_grow(title, rim), rim);
    Point hold = region_nearest(bench_floor(bench), box_center(title));
    Region neck =
        region_hull(region_union(region_disc(bench->geos, hold, bench->wall / 2 + bench->margin),
                                 region_disc(bench->geos, box_center(title), box_height(title) / 2 + rim)));
    Region joined = region_grow(region_union(plate, region_union(plaque, neck)), fillet, CORNERS_ROUND);
    return region_union(plate, region_grow(region_without_holes(joined), -fillet, CORNERS_ROUND));
}

int add_region(Cutting *cutting, Region region, Layer layer, double kerf) {
    region = region_grow(region, layer == LAYER_CUT ? kerf / 2 : 0, CORNERS_SHARP);
    g_autoptr(Lines) edges = region_edges(region);
    cutting_add(cutting, edges, layer, layer == LAYER_ENGRAVE || layer == LAYER_TITLE);
    return region_pieces(region);
}

void bench_add_title(const Bench *bench, Cutting *cutting) {
    if (bench->title)
        add_region(cutting, lettering(bench->geos, bench->title, title_in_place(bench)), LAYER_TITLE, 0);
}

void bench_add_solution(const Bench *bench, Cutting *cutting) {
    if (!maze_has_ends(bench->maze))
        return;
    g_auto(Path) path = {0};
    solution_trace(bench->maze, &bench->look, 0.1, &path);
    g_autoptr(Lines) lines = bench_lines(bench, &path);
    cutting_add(cutting, lines, LAYER_SOLUTION, false);
}
