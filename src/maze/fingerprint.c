/* Each cell is given a colour, made from its neighbours' colours and the walls between, round after round.
 * No step depends on which way a neighbour lies, so no symmetry changes the set of colours. */
#include "maze/fingerprint.h"

#include "base/long_loops.h"
#include "base/random.h"

/* Gives each cell its next colour, and returns the sum of them. */
static uint64_t recolor(const Maze *maze, const uint32_t *colors, uint32_t *next_colors) {
    enum { PASSAGE_SHIFT = 29 };   /* tells a neighbour through a passage from one behind a wall */
    const Grid grid = *maze->grid; /* a copy can stay in registers while colours are stored */
    const uint8_t *open = maze->open;
    uint64_t sum = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, grid.cell_count)) {
        uint64_t mixed = (uint64_t)colors[cell] * GOLDEN_GAMMA;
        FOR_EACH_SIDE (side, grid.sides[cell]) {
            uint64_t neighbour = colors[grid_next(&grid, cell, side)];
            /* A product, since a branch on a random wall would be mispredicted. */
            mixed += neighbour << (has_side(open[cell], side) * PASSAGE_SHIFT);
        }
        mixed = scramble(mixed);
        next_colors[cell] = (uint32_t)mixed;
        sum += mixed;
    }
    return sum;
}

uint64_t maze_fingerprint(const Maze *maze) {
    const Grid grid = *maze->grid;
    g_autofree uint32_t *memory = g_new(uint32_t, 2 * (size_t)grid.cell_count);
    uint32_t *colors = memory;
    uint32_t *next_colors = memory + grid.cell_count;
    for (EACH_UNTIL_CANCELLED(cell, 0, grid.cell_count))
        colors[cell] = (uint32_t)scramble(side_count(maze->open[cell]) * 16 + side_count(grid.sides[cell]));
    for (uint32_t cell = 0; maze->labels_decide && cell < grid.cell_count; cell++)
        colors[cell] ^= (uint32_t)hash_bytes(0, maze->labels[cell], strlen(maze->labels[cell]));
    /* Small mazes are more alike, so they take more rounds to tell apart. */
    int rounds = grid.cell_count < 300 ? 6 : 2;
    uint64_t sum = 0;
    for (int round = 0; round < rounds; round++) {
        sum += recolor(maze, colors, next_colors);
        uint32_t *spare = colors;
        colors = next_colors;
        next_colors = spare;
    }
    return sum;
}
