#include "maze/blocks.h"

static void open_rooms(const Blocks *blocks, const Maze *maze) {
    const uint8_t *open = maze->open;
    for (int y = 0; y < blocks->height; y += 2)
        for (int x = 0; x < blocks->width; x += 2, open++) {
            *block_at(blocks, x, y) = false;
            /* The last column or row of an even size would be solid, so it opens wherever it meets a room. */
            *block_at(blocks, x + 1, y) = !(*open & SIDE(EAST)) && x + 2 != blocks->width;
            *block_at(blocks, x, y + 1) = !(*open & SIDE(SOUTH)) && y + 2 != blocks->height;
        }
}

/* Only a pillar can have a single open neighbour, and no two pillars touch, so one pass finds them all. */
static void open_pillars(const Blocks *blocks) {
    for (int y = 1; y < blocks->height; y += 2)
        for (int x = 1; x < blocks->width; x += 2)
            if (*block_at(blocks, x - 1, y) + *block_at(blocks, x + 1, y) + *block_at(blocks, x, y - 1) +
                    *block_at(blocks, x, y + 1) ==
                3)
                *block_at(blocks, x, y) = false;
}

static void open_gate(const Blocks *blocks, const Grid *grid, const End *end) {
    if (!end->has_gate)
        return;
    unsigned side = end->gate.side;
    int x = side == WEST ? -1 : side == EAST ? blocks->width : 2 * (int)grid_column(grid, end->gate.cell);
    int y = side == NORTH ? -1 : side == SOUTH ? blocks->height : 2 * (int)grid_row(grid, end->gate.cell);
    *block_at(blocks, x, y) = false;
}

Blocks blocks_of(const Maze *maze) {
    size_t count = (size_t)(maze->recipe.columns + 2) * (size_t)(maze->recipe.rows + 2);
    Blocks blocks = {maze->recipe.columns, maze->recipe.rows, memset(g_new(bool, count), true, count)};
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
