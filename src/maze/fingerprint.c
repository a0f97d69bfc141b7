/* Each cell is given a colour, made from its neighbours' colours and the walls between, round after round.
 * No step depends on which way a neighbour lies, so no symmetry changes the set of colours. */
#include "maze/fingerprint.h"

uint64_t maze_fingerprint(const Maze *maze) {
    const Grid grid = *maze->grid;
    g_autofree uint32_t *memory = g_new(uint32_t, 2 * (size_t)grid.cell_count);
    uint32_t *colors = memory, *next_colors = memory + grid.cell_count;
    for (uint32_t cell = 0; cell < grid.cell_count; cell++)
        colors[cell] = (uint32_t)scramble(side_count(maze->open[cell]) * 16 + side_count(grid.sides[cell]));
    for (uint32_t cell = 0; recipe_has_no_walls(&maze->recipe) && cell < grid.cell_count; cell++)
        colors[cell] ^= (uint32_t)hash_bytes(0, maze->labels[cell], strlen(maze->labels[cell]));
    /* Small mazes differ in less, so each of their cells must see further. */
    int rounds = grid.cell_count < 300 ? 6 : 2;
    uint64_t sum = 0;
    for (int round = 0; round < rounds; round++) {
        for (uint32_t cell = 0; cell < grid.cell_count; cell++) {
            uint64_t around = (uint64_t)colors[cell] * GOLDEN_GAMMA;
            FOR_EACH_SIDE (side, grid.sides[cell])
                around += (uint64_t)colors[grid_next(&grid, cell, side)]
                          << (maze->open[cell] >> side & 1) * 29;
            sum += around = scramble(around);
            next_colors[cell] = (uint32_t)around;
        }
        uint32_t *spare = colors;
        colors = next_colors;
        next_colors = spare;
    }
    return sum;
}
