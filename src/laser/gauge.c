/* The test piece. Its window is cut into nine strips by ten bare cuts, so when they are pushed to one end,
 * the gap is ten kerfs. Below are two slots for the ball, with a wall between them. */
#include "base/scan.h"
#include "laser/lettering.h"
#include "laser/makers.h"

enum { STRIPS = 9 };
#define STRIP (6 * MM)
#define BORDER (5 * MM)
#define LABEL (3 * MM)

static void engrave(const Bench *bench, Cutting *cutting, const char *words, Point center, double width) {
    const Text *text =
        typeset(bench->look.typesetter, words, (Font){bench->look.font.family, 12}, 0, ALIGN_CENTER);
    add_region(cutting, lettering(bench->geos, text, box_around(center, (Size){width, LABEL})), LAYER_ENGRAVE,
               0);
}

static void cut_strips(Cutting *cutting, Box window) {
    g_auto(Path) path = {0};
    path_box(&path, window, 0);
    for (int i = 1; i < STRIPS; i++)
        path_segment(&path, (Point){window.left + i * STRIP, window.top},
                     (Point){window.left + i * STRIP, window.bottom});
    g_autoptr(Lines) lines = lines_of_path(&path, IDENTITY);
    cutting_add(cutting, lines, LAYER_CUT, false);
}

bool make_gauge(Bench *bench, Job *job, Report *report) {
    const LaserSpec *spec = bench->spec;
    Cutting *cutting = job->parts[PIECE_BASE] = cutting_new();
    double wall = bench->look.wall_width > 0 ? bench->look.wall_width : kit_usual_wall(spec), note = 16 * MM;
    Box window = {0, 0, STRIPS * STRIP, 10 * MM}, all = window;
    cut_strips(cutting, window);
    engrave(bench, cutting, "÷ 10", (Point){window.right + note / 2 + 2 * MM, box_center(window).y}, note);
    Region slots = region_empty(bench->geos);
    const double widths[] = {ball_least_corridor(spec->ball), ball_usual_corridor(spec->ball)};
    for (int i = 0; i < 2; i++) {
        double top = all.bottom + (i ? wall : BORDER);
        Box slot = {0, top, fmax(window.right, 2 * widths[1]), top + widths[i]};
        g_autoptr(GString) label = g_string_new(NULL);
        append_number(label, widths[i] / MM, 2);
        engrave(bench, cutting, g_string_append(label, " mm")->str,
                (Point){slot.right + note / 2 + 2 * MM, box_center(slot).y}, note);
        slots = region_union(slots, region_box(bench->geos, slot, 0));
        all = box_union(all, slot);
    }
    all.right += note;
    all = box_grow(all, BORDER);
    add_region(cutting, region_minus(region_box(bench->geos, all, 3 * MM), slots), LAYER_CUT, spec->kerf);
    job->facts = (CutFacts){box_size(all), .pieces = 1 + STRIPS, .wall = wall, .gap = widths[0]};
    return spec->sheet.width == 0 ||
           bench_check_sheet(bench, box_size(cutting_bounds(cutting, ALL_LAYERS)), report);
}
