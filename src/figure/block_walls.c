#include "figure/block_walls.h"

#include "maze/blocks.h"

static void trace_run(const Blocks *blocks, int x, int y, int across, int down, Path *path) {
    if (block_is_solid(blocks, x - across, y - down))
        return;
    int length = 0;
    while (block_is_solid(blocks, x + (length + 1) * across, y + (length + 1) * down))
        length++;
    if (length)
        path_segment(path, (Point){x, y}, (Point){x + length * across, y + length * down});
}

/* Runs that overlap, and not squares that touch, so that no viewer shows a seam. */
void block_walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      Color color) {
    g_auto(Blocks) blocks = blocks_of(maze);
    Path runs = {0}, lone = {0};
    for (int y = -1; y <= blocks.height; y++)
        for (int x = -1; x <= blocks.width; x++) {
            if (!block_is_solid(&blocks, x, y))
                continue;
            size_t before = runs.verb_count;
            trace_run(&blocks, x, y, 1, 0, &runs);
            trace_run(&blocks, x, y, 0, 1, &runs);
            if (runs.verb_count == before && !block_is_solid(&blocks, x - 1, y) &&
                !block_is_solid(&blocks, x, y - 1))
                path_box(&lone, box_around((Point){x, y}, (Size){1, 1}),
                         look->style == STYLE_ROUNDED ? 0.5 : 0);
        }
    Transform transform = transform_new(metrics->scale / 2, (Point){metrics->scale / 2, metrics->scale / 2});
    drawing_add_path(drawing, &runs,
                     (Paint){ROLE_WALL, .stroke = color, .width = 1, .square = look->style != STYLE_ROUNDED},
                     transform);
    drawing_add_path(drawing, &lone, (Paint){ROLE_WALL, .fill = color}, transform);
}
