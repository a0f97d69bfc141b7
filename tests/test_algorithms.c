#include "base/spelling.h"
#include "maze/prove.h"
#include "support/graph.h"

TEST(every_algorithm_is_perfect_at_every_small_size) {
    static const int SIDES[] = {1, 2, 3, 4, 5, 8, 13, 63, 64, 65};
    for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        for (size_t across = 0; across < G_N_ELEMENTS(SIDES); across++)
            for (size_t down = 0; down < G_N_ELEMENTS(SIDES); down++) {
                g_autoptr(Maze) maze =
                    make_maze(recipe_of(algorithm, SIDES[across], SIDES[down], (int)(across * 16 + down)));
                g_auto(Graph) graph = graph_of_sides(maze->grid, maze->open);
                assert_perfect(&graph, ALGORITHMS[algorithm].name);
            }
}

TEST(a_long_thin_maze_does_not_overflow_the_stack) {
    for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        if (ALGORITHMS[algorithm].uniform) /* a walk along a strip takes quadratic time */
            continue;
        g_autoptr(Maze) maze = make_maze(recipe_of(algorithm, 2, 200000, 1));
        assert_true(maze->solution_length >= 200000);
    }
}

/* Percentages for 100x100, corner to corner: the mean and the standard deviation of 1,000 mazes. */
static const struct {
    int algorithm, scan;
    double dead_ends, dead_ends_sd, solution, solution_sd;
} REFERENCE[] = {
    {BACKTRACKER, 0, 10.03, .19, 18.50, 6.38},
    {HUNT_AND_KILL, SCAN_ROWS, 9.40, .18, 4.90, .67},
    {HUNT_AND_KILL, SCAN_RANDOM, 11.14, .20, 6.41, 1.08},
    {ELLER, 0, 29.28, .28, 4.17, .77},
    {KRUSKAL, 0, 30.55, .28, 4.09, .70},
    {PRIM, 0, 35.61, .26, 2.29, .17},
    {TRUE_PRIM, 0, 30.56, .27, 4.12, .71},
    {WILSON, 0, 29.33, .28, 4.58, .92},
    {ALDOUS_BRODER, 0, 29.32, .28, 4.61, .95},
    {DIVISION, 0, 23.35, .44, 7.21, 1.99},
    {SIDEWINDER, 0, 27.69, .27, 2.63, .12},
    {BINARY_TREE, 0, 25.01, .26, 1.99, 0},
    {GROWING_TREE, 0, 20.06, .41, 3.62, .42},
};

TEST(every_algorithm_has_its_reference_texture) {
    enum { MAZES = 100 };
    for (size_t row = 0; row < G_N_ELEMENTS(REFERENCE); row++) {
        double dead_ends = 0, solution = 0, tolerance = 5 * sqrt(1.0 / MAZES + 1.0 / 1000);
        for (int seed = 0; seed < MAZES; seed++) {
            Recipe recipe = recipe_of(REFERENCE[row].algorithm, 100, 100, seed);
            recipe.carve.hunt_scan = REFERENCE[row].scan;
            recipe.ends = ENDS_CORNERS;
            g_autoptr(Maze) maze = make_maze(recipe);
            for (int cell = 0; cell < 10000; cell++)
                dead_ends += (__builtin_popcount(maze->open[cell]) == 1) / 100.0 / MAZES;
            solution += maze->solution_length / 100.0 / MAZES;
        }
        const char *name = ALGORITHMS[REFERENCE[row].algorithm].name;
        assert_that(fabs(dead_ends - REFERENCE[row].dead_ends) <= tolerance * REFERENCE[row].dead_ends_sd,
                    "%s: %.2f%% dead ends", name, dead_ends);
        assert_that(fabs(solution - REFERENCE[row].solution) <= tolerance * REFERENCE[row].solution_sd + 1e-6,
                    "%s: %.2f%% solution", name, solution);
    }
}

/* Over the 192 spanning trees of a 3x3 grid. */
static double chi_square(int algorithm) {
    enum { TREES = 192, EACH = 1000 };
    g_autoptr(Grid) grid = grid_rectangle(3, 3);
    g_autofree int *counts = g_new0(int, 1 << 18);
    for (uint64_t seed = 0; seed < TREES * EACH; seed++) {
        g_autofree uint8_t *open =
            carve(grid, algorithm, &DEFAULT_CARVE_OPTIONS, random_stream(seed, STREAM_CARVE), NULL);
        int tree = 0;
        for (int cell = 0; cell < 9; cell++)
            tree = tree << 2 | (open[cell] >> EAST & 3);
        counts[tree]++;
    }
    double sum = TREES * EACH;
    for (int tree = 0; tree < 1 << 18; tree++)
        sum += counts[tree] ? pow(counts[tree] - EACH, 2) / EACH - EACH : 0;
    return sum;
}

TEST(only_the_algorithms_called_uniform_are) {
    for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        double value = chi_square(algorithm);
        assert_that((value < 299) == ALGORITHMS[algorithm].uniform, "%s has a chi-square of %.0f",
                    ALGORITHMS[algorithm].name, value);
    }
}

TEST(the_proof_rejects_broken_mazes) {
    g_autoptr(Grid) grid = grid_rectangle(3, 2);
    enum { N = SIDE(NORTH), E = SIDE(EAST), S = SIDE(SOUTH), W = SIDE(WEST) };
    assert_null(prove(grid, (uint8_t[]){E | S, E | W, W | S, N | E, W, N}, 0));
    /* A ring and a lone pair: the right number of passages, in two pieces. */
    assert_has(prove(grid, (uint8_t[]){E | S, W | S, S, N | E, N | W, N}, 0), "cannot be reached");
    assert_has(prove(grid, (uint8_t[]){E | S, E | W, W | S, N | E, W | E, N | W}, 0), "loops");
    assert_has(prove(grid, (uint8_t[]){E | S, E | W, W | S, N | E, W | N, N}, 0), "one side only");
    assert_has(prove(grid, (uint8_t[]){E | S | N, E | W, W | S, N | E, W, N}, 0), "nowhere");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_is_perfect_at_every_small_size),
        cmocka_unit_test(a_long_thin_maze_does_not_overflow_the_stack),
        cmocka_unit_test(every_algorithm_has_its_reference_texture),
        cmocka_unit_test(only_the_algorithms_called_uniform_are),
        cmocka_unit_test(the_proof_rejects_broken_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
