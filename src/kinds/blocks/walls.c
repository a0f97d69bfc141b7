/* Blocks are drawn as runs that overlap, and not as squares that touch, so that no viewer shows a seam. */
#include "kinds/blocks/walls.h"

#include "base/cancel.h"
#include "kinds/blocks/layout.h"

#define ANSWER_BLOCK_GRAY RGB(0xa0a0a0)

/* Traces the run of blocks that begins here and goes this way, if one does. */
static void trace_run(const Blocks *blocks, int x, int y, int across, int down, Path *path) {
    if (block_is_solid(blocks, x - across, y - down))
        return;
    int length = 0;
    while (block_is_solid(blocks, x + (length + 1) * across, y + (length + 1) * down))
        length++;
    if (length)
        path_segment(path, (Point){x, y}, (Point){x + length * across, y + length * down});
}

void block_walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    g_auto(Blocks) blocks = blocks_of(maze);
    bool rounded = look->style == STYLE_ROUNDED;
    Path runs = {0};
    Path lone_blocks = {0};
    for (int y = -1; y <= blocks.height && !cancelled(); y++)
        for (int x = -1; x <= blocks.width; x++) {
            if (!block_is_solid(&blocks, x, y))
                continue;
            trace_run(&blocks, x, y, 1, 0, &runs);
            trace_run(&blocks, x, y, 0, 1, &runs);
            if (block_stands_alone(&blocks, x, y))
                path_box(&lone_blocks, box_around((Point){x, y}, (Size){1, 1}), rounded ? 0.5 : 0);
        }

    Color color = color_or(look->wall_color, look->as_answer ? ANSWER_BLOCK_GRAY : BLACK);
    double block = metrics->scale / 2;
    Transform transform = transform_new(block, (Point){block, block});
    drawing_add_path(drawing, &runs, (Paint){ROLE_WALL, .stroke = color, .width = 1, .square = !rounded},
                     transform);
    drawing_add_path(drawing, &lone_blocks, (Paint){ROLE_WALL, .fill = color}, transform);
}
