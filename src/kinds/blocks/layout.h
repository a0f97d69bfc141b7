/* A block maze as its blocks. The maze's own cells are the rooms, which lie at even coordinates. */
#pragma once

#include "maze/maze.h"

/* Coordinates run from -1 to the width or height, since the frame is included. */
typedef struct {
    int width, height;
    bool *solid;
} Blocks;

Blocks blocks_of(const Maze *maze);
void blocks_clear(Blocks *blocks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Blocks, blocks_clear)

static inline bool *block_at(const Blocks *blocks, int x, int y) {
    return &blocks->solid[(size_t)(y + 1) * (size_t)(blocks->width + 2) + (size_t)(x + 1)];
}

/* Anything outside the frame is open. */
static inline bool block_is_solid(const Blocks *blocks, int x, int y) {
    return x >= -1 && y >= -1 && x <= blocks->width && y <= blocks->height && *block_at(blocks, x, y);
}

static inline int block_solid_neighbours(const Blocks *blocks, int x, int y) {
    return block_is_solid(blocks, x - 1, y) + block_is_solid(blocks, x + 1, y) +
           block_is_solid(blocks, x, y - 1) + block_is_solid(blocks, x, y + 1);
}

static inline bool block_stands_alone(const Blocks *blocks, int x, int y) {
    return block_solid_neighbours(blocks, x, y) == 0;
}
