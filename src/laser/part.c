#include "laser/part.h"

#include "figure/solution.h"

#define LEAST_CAPITAL (2 * MM) /* that is easy to read once it is burned */

int part_add_region(Cutting *part, Region region, Layer layer, double kerf) {
    if (layer == LAYER_CUT)
        region = region_grow(region, kerf / 2, CORNERS_SHARP);
    g_autoptr(Lines) edges = region_edges(region);
    bool filled = layer == LAYER_ENGRAVE || layer == LAYER_TITLE;
    cutting_add(part, edges, layer, filled);
    return region_pieces(region);
}

void warn_of_small_title(const ScaledMaze *scaled, Report *report) {
    const Title *title = &scaled->title;
    double wanted = scaled->spec->title_size > 0 ? scaled->spec->title_size : LEAST_CAPITAL;
    if (!title->is_even || title->capital > 0.99 * wanted)
        return;
    Diagnostic *warning = report_warning(report, scaled->spec->title_size > 0 ? "title-size" : "title",
                                         "there is room for \"%.60s\" only with capitals of %.1f mm",
                                         title->words, title->capital / MM);
    diagnostic_hint(warning, "use fewer letters, or a larger piece");
}

void part_add_title(Cutting *part, const ScaledMaze *scaled, Report *report) {
    if (!scaled->title.text)
        return;
    warn_of_small_title(scaled, report);
    if (laser_strokes_letters(scaled->spec)) {
        g_autoptr(Lines) strokes = title_strokes(scaled->geos, &scaled->title);
        cutting_add(part, strokes, LAYER_TITLE, false);
    } else {
        part_add_region(part, title_region(scaled->geos, &scaled->title), LAYER_TITLE, 0);
    }
}

Region title_letters(const ScaledMaze *scaled) {
    return scaled->title.text ? title_region(scaled->geos, &scaled->title) : region_empty(scaled->geos);
}

Lines *solution_lines(const ScaledMaze *scaled) {
    if (!maze_has_ends(scaled->maze))
        return lines_new();
    g_auto(Path) path = {0};
    solution_trace(scaled->maze, &scaled->look, 0.1, &path);
    return scaled_lines(scaled, &path);
}

void part_add_solution(Cutting *part, const ScaledMaze *scaled) {
    g_autoptr(Lines) lines = solution_lines(scaled);
    cutting_add(part, lines, LAYER_SOLUTION, false);
}
