#include "kinds/lessons/tiles.h"

#include "figure/solution.h"
#include "kinds/lessons/labels.h"

static const LabelStyle STYLE = {.room = {0.78, 0.74}, .largest = 0.42, .has_rings = true};

static void draw_tiles(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Size tile = size_times((Size){0.9, 0.9}, metrics->scale);
    Path tiles = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        path_box(&tiles, box_around(cell_center(maze, metrics, cell), tile), metrics->scale * 0.12);
    drawing_add_path(drawing, &tiles, outline_paint(look, metrics, NO_COLOR), IDENTITY);
}

static void draw_labels(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    labels_draw(drawing, maze, look, metrics, &STYLE);
}

static double label_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    return labels_size(maze, look, metrics, &STYLE);
}

const Artist TILES_ARTIST = {.walls = draw_tiles,
                             .solution = solution_draw,
                             .labels = draw_labels,
                             .label_size = label_size,
                             .heaviest_line = heaviest_outline};
