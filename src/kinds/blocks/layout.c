#include "kinds/blocks/layout.h"

static void open_rooms(const Blocks *blocks, const Maze *maze) {
    uint32_t cell = 0;
    for (int y = 0; y < blocks->height; y += 2)
        for (int x = 0; x < blocks->width; x += 2) {
            unsigned open = maze->open[cell++];
            /* The last column or row of an even size would be solid, so it opens wherever it meets a room. */
            bool opens_east = open & SIDE(EAST) || x + 2 == blocks->width;
            bool opens_south = open & SIDE(SOUTH) || y + 2 == blocks->height;
            *block_at(blocks, x, y) = false;
            *block_at(blocks, x + 1, y) = !opens_east;
            *block_at(blocks, x, y + 1) = !opens_south;
        }
}

/* A pillar with one open neighbour can go without making a loop. No two pillars touch, so one pass will do.
 */
static void open_pillars(const Blocks *blocks) {
    for (int y = 1; y < blocks->height; y += 2)
        for (int x = 1; x < blocks->width; x += 2)
            if (block_solid_neighbours(blocks, x, y) == 3)
                *block_at(blocks, x, y) = false;
}

static void open_gate(const Blocks *blocks, const Grid *grid, const End *end) {
    if (!end->has_gate)
        return;
    int x = 2 * (int)grid_column(grid, end->gate.cell);
    int y = 2 * (int)grid_row(grid, end->gate.cell);
    if (end->gate.side == NORTH)
        y = -1;
    else if (end->gate.side == SOUTH)
        y = blocks->height;
    else if (end->gate.side == WEST)
        x = -1;
    else
        x = blocks->width;
    *block_at(blocks, x, y) = false;
}

Blocks blocks_of(const Maze *maze) {
    size_t count = (size_t)(maze->recipe.columns + 2) * (size_t)(maze->recipe.rows + 2);
    Blocks blocks = {maze->recipe.columns, maze->recipe.rows, g_new(bool, count)};
    memset(blocks.solid, true, count);
    open_rooms(&blocks, maze);
    if (maze->recipe.pillars == PILLARS_OPEN)
        open_pillars(&blocks);
    open_gate(&blocks, maze->grid, &maze->start);
    open_gate(&blocks, maze->grid, &maze->finish);
    return blocks;
}

void blocks_clear(Blocks *blocks) {
    g_free(blocks->solid);
}
