#include "maze/stats.h"

Stats stats_of(const Maze *maze) {
    Stats stats = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        stats.with_exits[side_count(maze->open[cell])]++;
    uint32_t corridor_ends = 0;
    for (uint32_t exits = 1; exits <= MOST_SIDES; exits++) {
        stats.passages += exits * stats.with_exits[exits];
        stats.junctions += exits > 2 ? stats.with_exits[exits] : 0;
        corridor_ends += exits == 2 ? 0 : exits * stats.with_exits[exits];
    }
    stats.corridor_length = corridor_ends ? (double)stats.passages / corridor_ends : 0;
    stats.passages /= 2;
    return stats;
}

double chi_square_of(int algorithm, uint64_t seed) {
    enum { TREES = 192, EACH = 200, CELLS = 9 };
    g_autoptr(Grid) grid = grid_rectangle(3, 3);
    g_autofree int *counts = g_new0(int, 1 << 2 * CELLS);
    double sum_of_squares = 0;
    for (uint64_t i = 0; i < TREES * EACH; i++) {
        g_autofree uint8_t *open =
            carve(grid, algorithm, &DEFAULT_CARVE_OPTIONS, random_stream(seed, i), NULL);
        int tree = 0;
        for (int cell = 0; cell < CELLS; cell++)
            tree = tree << 2 | (open[cell] >> EAST & 3);
        sum_of_squares += 2.0 * counts[tree]++ + 1;
    }
    return sum_of_squares / EACH - TREES * EACH;
}
