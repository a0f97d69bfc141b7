#include "kinds/blocks/lines.h"

#include "base/cancel.h"
#include "kinds/blocks/layout.h"

#define BLOCK_WIDTH 0.5
#define DOT_LENGTH 0.002 /* of the line that stands for a block on its own */

/* Joins a solid block to its neighbours to the east and south. The other two join themselves to it. */
static void trace_block(const Blocks *blocks, int x, int y, Path *path) {
    Point center = {(x + 1) * BLOCK_WIDTH, (y + 1) * BLOCK_WIDTH};
    bool joins_east = block_is_solid(blocks, x + 1, y);
    bool joins_south = block_is_solid(blocks, x, y + 1);
    if (joins_east)
        path_segment(path, center, (Point){center.x + BLOCK_WIDTH, center.y});
    if (joins_south)
        path_segment(path, center, (Point){center.x, center.y + BLOCK_WIDTH});
    if (block_stands_alone(blocks, x, y))
        path_segment(path, center, (Point){center.x + DOT_LENGTH, center.y});
}

void block_lines_trace(const Maze *maze, Path *path) {
    g_auto(Blocks) blocks = blocks_of(maze);
    for (int y = -1; y <= blocks.height && !cancelled(); y++)
        for (int x = -1; x <= blocks.width; x++)
            if (block_is_solid(&blocks, x, y))
                trace_block(&blocks, x, y, path);
}
