#include "laser/test_piece.h"

#include "base/cancel.h"
#include "base/scan.h"
#include "laser/lettering.h"
#include "laser/part.h"
#include "laser/size_checks.h"

enum { STRIPS = 9 };
#define STRIP_WIDTH (6 * MM)
#define STRIP_HEIGHT (10 * MM)
#define BORDER (5 * MM)
#define CORNER_RADIUS (3 * MM)
#define LABEL_WIDTH (16 * MM)
#define LABEL_HEIGHT (3 * MM)
#define LABEL_GAP (2 * MM)

/* To the right of a hole. */
static void add_label(Cutting *part, const ScaledMaze *scaled, const char *words, Box hole) {
    Font font = {scaled->look.font.family, 12};
    const Text *text = typeset(scaled->look.typesetter, words, font, 0, ALIGN_CENTER);
    Point center = {hole.right + LABEL_WIDTH / 2 + LABEL_GAP, box_center(hole).y};
    Box box = box_around(center, (Size){LABEL_WIDTH, LABEL_HEIGHT});
    Transform fit = transform_fit(glyphs_bounds(text->glyphs), box);
    part_add_region(part, lettering(scaled->geos, text, fit), LAYER_ENGRAVE, 0);
}

static void add_strips(Cutting *part, Box window) {
    g_auto(Path) path = {0};
    path_box(&path, window, 0);
    for (int i = 1; i < STRIPS; i++) {
        double x = window.left + i * STRIP_WIDTH;
        path_segment(&path, (Point){x, window.top}, (Point){x, window.bottom});
    }
    g_autoptr(Lines) lines = lines_of_path(&path, IDENTITY);
    cutting_add(part, lines, LAYER_CUT, false);
}

bool make_test_piece(const ScaledMaze *scaled, Job *job, Report *report) {
    const LaserSpec *spec = scaled->spec;
    Cutting *part = cutting_new();
    job->parts[PIECE_BASE] = part;
    Box window = {0, 0, STRIPS * STRIP_WIDTH, STRIP_HEIGHT};
    add_strips(part, window);
    add_label(part, scaled, "÷ 10", window);

    double wall = scaled->look.wall_width > 0 ? scaled->look.wall_width : kit_usual_wall(spec);
    const double slot_widths[] = {ball_least_corridor(spec->ball), ball_usual_corridor(spec->ball)};
    double slot_length = fmax(window.right, 2 * slot_widths[1]);
    Region slots = region_empty(scaled->geos);
    Box contents = window;
    for (size_t i = 0; i < G_N_ELEMENTS(slot_widths); i++) {
        double top = contents.bottom + (i == 0 ? BORDER : wall);
        Box slot = {0, top, slot_length, top + slot_widths[i]};
        g_autoptr(GString) label = g_string_new(NULL);
        append_number(label, slot_widths[i] / MM, 2);
        g_string_append(label, " mm");
        add_label(part, scaled, label->str, slot);
        slots = region_union(slots, region_box(scaled->geos, slot, 0));
        contents = box_union(contents, slot);
    }
    contents.right += LABEL_WIDTH;

    Box outline = box_grow(contents, BORDER);
    Region plate = region_box(scaled->geos, outline, CORNER_RADIUS);
    part_add_region(part, region_minus(plate, slots), LAYER_CUT, spec->kerf);
    job->facts =
        (CutFacts){.size = box_size(outline), .pieces = 1 + STRIPS, .wall = wall, .gap = slot_widths[0]};
    Size size = box_size(cutting_bounds(part, ALL_LAYERS));
    if (cancelled())
        return false;
    return spec->sheet.width == 0 || check_fits_sheet(spec, size, report);
}
