#include "laser/part.h"

#include "figure/solution.h"
#include "laser/lettering.h"

int part_add_region(Cutting *part, Region region, Layer layer, double kerf) {
    if (layer == LAYER_CUT)
        region = region_grow(region, kerf / 2, CORNERS_SHARP);
    g_autoptr(Lines) edges = region_edges(region);
    bool filled = layer == LAYER_ENGRAVE || layer == LAYER_TITLE;
    cutting_add(part, edges, layer, filled);
    return region_pieces(region);
}

void part_add_title(Cutting *part, const ScaledMaze *scaled) {
    if (!scaled->title)
        return;
    Region letters = lettering(scaled->geos, scaled->title, scaled_title_box(scaled));
    part_add_region(part, letters, LAYER_TITLE, 0);
}

void part_add_solution(Cutting *part, const ScaledMaze *scaled) {
    if (!maze_has_ends(scaled->maze))
        return;
    g_auto(Path) path = {0};
    solution_trace(scaled->maze, &scaled->look, 0.1, &path);
    g_autoptr(Lines) lines = scaled_lines(scaled, &path);
    cutting_add(part, lines, LAYER_SOLUTION, false);
}
