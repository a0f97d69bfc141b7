#include "laser/spec.h"

#include "base/spelling.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

DEFINE_CHOICES(operation_choices, "auto", "cut", "score", "engrave")
DEFINE_CHOICES(dxf_choices, "r2000|2000", "r12|12")
DEFINE_CHOICES(title_place_choices, "auto", "below|bottom", "above|top", "rim|rim-bottom", "rim-top")
DEFINE_CHOICES(lettering_choices, "auto", "filled", "single-stroke|single-line")
DEFINE_CHOICES(layer_choices, "engrave", "title", "score", "solution", "cut")

const LaserModeRow LASER_MODES[LASER_MODE_COUNT] = {
    [LASER_NONE] = {"none|no|false|off"},
    [LASER_LINES] = {"lines|line", 1000000, .draws_bridges = true},
    [LASER_OUTLINES] = {"outlines|outline", 100000, .has_walls = true, .takes_bit = true},
    [LASER_PASSAGES] = {"passages|passage", 1000000, .takes_bit = true},
    [LASER_KIT] = {"kit", 10000, .has_walls = true, .has_ball = true},
    [LASER_TEST] = {"test", .has_ball = true},
};

const char *laser_choices(int index) {
    return index < LASER_MODE_COUNT ? LASER_MODES[index].name : NULL;
}

const Cutter CUTTERS[] = {
    {"generic", "millimetres, and a named group and a colour for each operation", MM},
    {"lightburn", "the same: the usual colours are those of LightBurn's layers 00 to 04", MM},
    {"glowforge", "no DXF, and a warning if the colours would put the cuts before another step", MM,
     .refuses_dxf = true, .sorts_by_color = true, .bed = {495 * MM, 279 * MM}},
    {"cricut", "72 units an inch, and one path for each operation, without groups", INCH / 72, .flat = true,
     .bed = {292 * MM, 292 * MM}},
    {"plotter", "the size of the paper, with an Inkscape layer for each pen, and single-stroke text", MM,
     .has_pens = true, .bed = {210 * MM, 297 * MM}, .usual_mode = LASER_LINES},
    {"openscad", "only the walls, as shapes that OpenSCAD can extrude", MM, .extrudes = true,
     .usual_mode = LASER_OUTLINES},
    {0},
};

const char *cutter_choices(int index) {
    return CUTTERS[index].name;
}

Color laser_color(const LaserSpec *spec, Layer layer) {
    static const uint32_t USUAL[LAYER_COUNT] = {[LAYER_ENGRAVE] = 0x000000,
                                                [LAYER_TITLE] = 0xd0d000,
                                                [LAYER_SCORE] = 0x0000ff,
                                                [LAYER_SOLUTION] = 0x00e000,
                                                [LAYER_CUT] = 0xff0000};
    return color_or(spec->colors[layer], RGB(USUAL[layer]));
}

Layer laser_layer(const LaserSpec *spec) {
    if (laser_is_routed(spec)) /* a line to follow, or an area to pocket */
        return spec->mode == LASER_PASSAGES && spec->groove_width <= spec->bit ? LAYER_SCORE : LAYER_ENGRAVE;
    if (laser_mode(spec)->has_ball || spec->operation == OPERATION_CUT)
        return LAYER_CUT;
    if (spec->operation != OPERATION_AUTO)
        return spec->operation == OPERATION_SCORE ? LAYER_SCORE : LAYER_ENGRAVE;
    if (!laser_has_walls(spec))
        return LAYER_SCORE;
    return spec->backing > 0 ? LAYER_ENGRAVE : LAYER_CUT;
}

Size laser_sheet(const LaserSpec *spec) {
    if (spec->sheet.width > 0)
        return spec->sheet;
    return laser_cutter(spec)->bed.width > 0 ? laser_cutter(spec)->bed : USUAL_SHEET;
}

double laser_stroke_width(const LaserSpec *spec) {
    if (spec->stroke_width > 0)
        return spec->stroke_width;
    return laser_cutter(spec)->has_pens ? 0.3 * MM : 0.025 * MM;
}

bool recipe_is_round(const Recipe *recipe) {
    if (recipe->shape)
        return recipe->shape == FIRST_BUILT_IN_SHAPE + choice_find(shape_choices, "circle");
    return recipe_has_rings(recipe);
}

static void check_maze(const LaserSpec *spec, const Recipe *recipe, Report *report) {
    const char *mode = choice_name(laser_choices, spec->mode);
    int most = laser_mode(spec)->most_cells;
    if (recipe_cells(recipe) > most)
        report_blame(report, "size", "this size is over the limit of %d cells for laser: %s", most, mode);
    if (recipe->weave && !laser_mode(spec)->draws_bridges)
        diagnostic_hint(
            report_blame(report, "weave", "a weave's bridges cannot be made flat, as laser: %s", mode),
            "use weave: 0, or laser: lines, which draws them");
    if (place_is_on_rim(spec->title_place) && !recipe_is_round(recipe))
        diagnostic_hint(report_blame(report, "title-place", "only a round maze has a rim to write along"),
                        "use grid: circle or shape: circle, or title-place: below");
    const CutForm *form = recipe->kind->cut;
    if (!form)
        diagnostic_hint(report_blame(report, kind_key(recipe->kind), "%s is for paper, and has no cut file",
                                     recipe->kind->description),
                        "remove %s, or laser and dxf", recipe->kind->chosen_by);
    else if (form->check)
        form->check(recipe, report);
}

static void check_plate(const LaserSpec *spec, Report *report) {
    if (spec->backing > 0 && laser_layer(spec) == LAYER_CUT)
        diagnostic_hint(report_blame(report, "backing", "a backing is the plate that a maze is marked on"),
                        "use operation: engrave or score; walls that are cut out take a frame");
    else if (spec->frame > 0 && !laser_cuts_walls(spec))
        diagnostic_hint(report_blame(report, "frame", "a frame holds walls that are cut out"),
                        "use laser: outlines without a backing; a maze that is only marked takes a backing");
    else if (spec->hanger > 0 && spec->frame == 0 && spec->backing == 0)
        diagnostic_hint(report_blame(report, "hanger", "a hanger needs something to hang"),
                        "add backing: true or frame: true");
}

static void check_cutter(const LaserSpec *spec, Report *report) {
    const Cutter *cutter = laser_cutter(spec);
    if (cutter->has_pens && laser_mode(spec)->has_ball)
        diagnostic_hint(report_blame(report, "cutter", "a plotter cannot cut parts out"),
                        "use laser: lines, outlines or passages");
    if (!cutter->extrudes)
        return;
    if (!laser_has_walls(spec))
        diagnostic_hint(report_blame(report, "laser", "OpenSCAD can extrude only walls that have a width"),
                        "use laser: outlines or kit");
    else if (spec->backing > 0)
        diagnostic_hint(report_blame(report, "backing", "OpenSCAD would merge a backing with the walls"),
                        "use frame: true, and add a base in OpenSCAD");
    else if (spec->dxf_version == DXF_R12)
        diagnostic_hint(report_blame(report, "dxf-version", "OpenSCAD cannot read an R12 file's polylines"),
                        "remove dxf-version");
}

static void check_bit(const LaserSpec *spec, Report *report) {
    double least_hole = spec->bit + 0.5 * MM;
    if (laser_cutter(spec)->has_pens || laser_cutter(spec)->extrudes)
        report_blame(report, "bit", "cutter: %s has no bit", laser_cutter(spec)->name);
    if (spec->mode == LASER_PASSAGES && spec->groove_width > 0 && spec->groove_width < spec->bit)
        report_blame(report, "groove-width", "a bit of %g mm cannot cut a narrower groove", spec->bit / MM);
    if (spec->hanger > 0 && spec->hanger < least_hole - 1e-6)
        diagnostic_hint(
            report_blame(report, "hanger", "this hole is too small for a bit of %g mm", spec->bit / MM),
            "use hanger: %gmm or more", least_hole / MM);
}

bool laser_check(const LaserSpec *spec, const Recipe *recipe, Report *report) {
    enum { MOST_LAYERS = 50 };
    guint before = report_count(report);
    check_cutter(spec, report);
    if (laser_has_maze(spec))
        check_maze(spec, recipe, report);
    if (laser_is_routed(spec))
        check_bit(spec, report);
    if (!laser_mode(spec)->has_ball)
        check_plate(spec, report);
    if (spec->mode == LASER_KIT && ball_layers(spec->ball, spec->thickness) > MOST_LAYERS)
        diagnostic_hint(
            report_blame(report, "thickness", "this ball is over the limit of %d wall layers", MOST_LAYERS),
            "use thickness: %.1fmm or more", ceil((spec->ball / MM + 0.5) / MOST_LAYERS * 10) / 10);
    bool sound = report_count(report) == before;
    for (Layer layer = 0; layer < LAYER_CUT && CUTTERS[spec->cutter].sorts_by_color; layer++)
        if (color_hex(laser_color(spec, layer)) >= color_hex(laser_color(spec, LAYER_CUT))) {
            diagnostic_hint(
                report_warning(report, "cutter", "with these colours, the cuts may not be the last step"),
                "steps are said to sort by hex value, so give cut-color the highest");
            break;
        }
    return sound;
}
