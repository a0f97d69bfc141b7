#include "maze/stats.h"

#include "base/long_loops.h"
#include "base/random.h"
#include "maze/challenge.h"

Stats stats_of(const Maze *maze) {
    Stats stats = {0};
    for (EACH_UNTIL_CANCELLED(cell, 0, maze->grid->cell_count))
        stats.with_exits[side_count(maze->open[cell])]++;
    /* Every passage has two ends, and so has every corridor. */
    uint32_t passage_ends = 0;
    uint32_t corridor_ends = 0;
    for (uint32_t exits = 1; exits <= MOST_SIDES; exits++) {
        uint32_t cells = stats.with_exits[exits];
        passage_ends += exits * cells;
        if (exits != 2)
            corridor_ends += exits * cells;
        if (exits > 2)
            stats.junctions += cells;
    }
    stats.passages = passage_ends / 2;
    stats.corridor_length = corridor_ends ? (double)passage_ends / corridor_ends : 0;
    return stats;
}

void stats_add_challenge(const Maze *maze, double weight, MazepressChallenge *sum) {
    if (!maze_has_ends(maze) || maze->grid->cell_count > MOST_DESIGNED_CELLS)
        return;
    Challenge challenge = challenge_of(maze);
    double a_cell = weight / maze->grid->cell_count;
    sum->reach += challenge.reach * a_cell;
    sum->forks += challenge.forks * weight / sqrt(maze->grid->cell_count);
    sum->explored += challenge.efforts[SOLVER_NEAREST] * a_cell;
    sum->pencil += challenge.efforts[SOLVER_PENCIL] * a_cell;
    sum->both_ends += challenge.efforts[SOLVER_BOTH_ENDS] * a_cell;
    sum->look_ahead += challenge.efforts[SOLVER_LOOK_AHEAD] * a_cell;
}

enum { SMALL_SIDE = 3, SMALL_CELLS = SMALL_SIDE * SMALL_SIDE };

/* A small maze as a number: two bits for each cell, which are its east side and its south side. */
static unsigned small_maze_number(const uint8_t *open) {
    unsigned number = 0;
    for (int cell = 0; cell < SMALL_CELLS; cell++)
        number = number << 2 | (open[cell] & (SIDE(EAST) | SIDE(SOUTH))) >> EAST;
    return number;
}

double chi_square_of(int algorithm, uint64_t seed) {
    enum { POSSIBLE_MAZES = 192, EXPECTED = 200, TRIALS = POSSIBLE_MAZES * EXPECTED };
    g_autoptr(Grid) grid = grid_rectangle(SMALL_SIDE, SMALL_SIDE);
    g_autofree int *counts = g_new0(int, 1 << (2 * SMALL_CELLS));
    double sum_of_squares = 0;
    for (EACH_UNTIL_CANCELLED(trial, 0, TRIALS)) {
        g_autofree uint8_t *open =
            carve(grid, algorithm, &DEFAULT_CARVE_OPTIONS, random_stream(seed, trial), NULL);
        int *count = &counts[small_maze_number(open)];
        sum_of_squares += 2.0 * *count + 1; /* (n + 1)^2 - n^2 */
        (*count)++;
    }
    /* The sum of (count - EXPECTED)^2 / EXPECTED, multiplied out. */
    return sum_of_squares / EXPECTED - TRIALS;
}
