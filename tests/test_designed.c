#include "kinds/table.h"
#include "maze/branches.h"
#include "maze/challenge.h"
#include "maze/level.h"
#include "maze/make.h"
#include "puzzle/sizing.h"
#include "support/graph.h"

enum { BOOK = 16 };

static Recipe designed(Level level, int grid) {
    Recipe recipe = recipe_of(DESIGNED, 0, 0, 0);
    recipe.level = (int)level;
    recipe.grid = grid;
    recipe.ends = grid == GRID_CIRCLE ? ENDS_CENTER : ENDS_TOP_BOTTOM;
    return recipe;
}

/* At the size that suits it, unless it has one. */
static Maze *make_numbered(Recipe recipe, int number) {
    recipe.seed = number;
    recipe_normalize(&recipe);
    if (!recipe.columns)
        recipe_fit_cells(&recipe, recipe_usual_cells(&recipe), 130);
    return make_maze(recipe);
}

static int compare_doubles(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static void assert_median_and_least(double values[BOOK], double median, double least, const char *what) {
    qsort(values, BOOK, sizeof *values, compare_doubles);
    assert_that(values[BOOK / 2 - 1] >= median && values[0] >= least,
                "%s: a median of %.2f, and at least %.2f", what, values[BOOK / 2 - 1], values[0]);
}

static void assert_book_is_hard(Recipe recipe, const char *name) {
    double reach[BOOK], forks[BOOK], entered[SOLVER_COUNT][BOOK];
    for (int i = 0; i < BOOK; i++) {
        g_autoptr(Maze) maze = make_numbered(recipe, i);
        Challenge challenge = challenge_of(maze);
        double cells = maze->grid->cell_count;
        assert_int_equal(level_of_score(maze), recipe.level);
        assert_true(maze->solution_length <= 0.4 * cells);
        reach[i] = challenge.reach / cells;
        forks[i] = challenge.forks / sqrt(cells);
        for (int kind = 0; kind < SOLVER_COUNT; kind++)
            entered[kind][i] = challenge.efforts[kind] / cells;
    }
    assert_median_and_least(reach, 0.85, 0.75, text("reach, %s", name));
    assert_median_and_least(forks, 0.70, 0.55, text("forks, %s", name));
    assert_median_and_least(entered[SOLVER_NEAREST], 0.62, 0.50, text("explored, %s", name));
    assert_median_and_least(entered[SOLVER_PENCIL], 0.60, 0.45, text("pencil, %s", name));
    assert_median_and_least(entered[SOLVER_BOTH_ENDS], 0.60, 0.45, text("both ends, %s", name));
    assert_median_and_least(entered[SOLVER_LOOK_AHEAD], 0.47, 0.38, text("look ahead, %s", name));
}

TEST(a_hard_maze_is_hard_for_every_solver) {
    static const int GRIDS[] = {GRID_SQUARE, GRID_HEX, GRID_CIRCLE, GRID_TRIANGLE, GRID_VORONOI};
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++)
        assert_book_is_hard(designed(LEVEL_HARD, GRIDS[i]), TILINGS[GRIDS[i]].name);
    assert_book_is_hard(designed(LEVEL_EXPERT, GRID_SQUARE), "expert");
    g_autoptr(Shape) heart = shape_built_in(FIRST_BUILT_IN_SHAPE);
    Recipe shaped = designed(LEVEL_HARD, GRID_SQUARE);
    shaped.shape = heart->number;
    shaped.silhouette = heart;
    assert_book_is_hard(shaped, "in a shape");
}

/* S-o-o-o-o-o
 * |         |
 * o-o-o-o-o o
 * |
 * o-o-o-o-o-F */
TEST(the_solvers_count_a_small_maze_as_one_would_on_paper) {
    g_autoptr(Grid) grid = grid_rectangle(6, 3);
    g_autoptr(Maze) maze = maze_new(&DEFAULT_RECIPE, grid);
    maze->open = g_malloc0(18);
    for (uint32_t cell = 0; cell < 18; cell++)
        if (cell % 6 < 5 && cell != 10)
            maze_set_side(maze, cell, EAST, true);
    maze_set_side(maze, 0, SOUTH, true);
    maze_set_side(maze, 6, SOUTH, true);
    maze_set_side(maze, 5, SOUTH, true);
    maze->finish.gate.cell = 17;
    maze_solve(maze);
    Challenge challenge = challenge_of(maze);
    assert_int_equal(maze->solution_length, 8);
    assert_int_equal(challenge.forks, 2);
    assert_int_equal(challenge.deepest, 6);
    assert_int_equal(challenge.reach, 14);
    /* From the finish, nothing tempts. From both ends, the start's turns all go along the top row. */
    assert_int_equal(challenge.efforts[SOLVER_NEAREST], 8);
    assert_int_equal(challenge.efforts[SOLVER_PENCIL], 8);
    assert_int_equal(challenge.efforts[SOLVER_LOOK_AHEAD], 8);
    assert_between(challenge.efforts[SOLVER_BOTH_ENDS], 11, 15);
}

static double distance_between(const Grid *grid, uint32_t one, uint32_t other) {
    return (double)spot_distance(grid_spot(grid, one), grid_spot(grid, other));
}

TEST(at_most_forks_the_wrong_way_looks_the_better_from_either_end) {
    int forks = 0, misleading[2] = {0};
    for (int i = 0; i < BOOK; i++) {
        g_autoptr(Maze) maze = make_numbered(designed(LEVEL_HARD, GRID_SQUARE), i);
        g_auto(Branches) branches = branches_of(maze);
        const uint32_t *route = maze->solution, last = maze->solution_length - 1;
        for (const Branch *branch = branches.list; branch < branches.list + branches.count; branch++) {
            if (branch->depth < 4 || branch->fork == 0 || branch->fork == last)
                continue;
            forks++;
            uint32_t wrong = grid_cell_behind(maze->grid, branch->door);
            misleading[0] += distance_between(maze->grid, wrong, route[last]) <
                             distance_between(maze->grid, route[branch->fork + 1], route[last]);
            misleading[1] += distance_between(maze->grid, wrong, route[0]) <
                             distance_between(maze->grid, route[branch->fork - 1], route[0]);
        }
    }
    /* But not at all of them, or the worse-looking way would always be right. */
    for (int end = 0; end < 2; end++)
        assert_between(100.0 * misleading[end] / forks, 60, 85);
}

static double rank_correlation_with_order(const double *values, int count) {
    double squares = 0;
    for (int i = 0; i < count; i++) {
        double rank = -0.5;
        for (int other = 0; other < count; other++)
            rank += (values[other] < values[i]) + 0.5 * (values[other] == values[i]);
        squares += (rank - i) * (rank - i);
    }
    return 1 - 6 * squares / count / (count * count - 1);
}

TEST(every_solver_feels_a_ramp_even_at_one_size) {
    enum { COUNT = 50 };
    const Recipe sizes[] = {recipe_of(DESIGNED, 0, 0, 0), recipe_of(DESIGNED, 26, 34, 0)};
    for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
        double efforts[SOLVER_COUNT][COUNT];
        for (int i = 0; i < COUNT; i++) {
            Recipe recipe = sizes[size];
            recipe_set_ramp(&recipe, (Range){1300, 5000}, i, COUNT);
            g_autoptr(Maze) maze = make_numbered(recipe, i);
            assert_int_equal(range_miss(recipe_aim(&recipe), maze->score), 0);
            for (int kind = 0; kind < SOLVER_COUNT; kind++)
                efforts[kind][i] = solver_effort(maze, kind);
        }
        for (int kind = 0; kind < SOLVER_COUNT; kind++) {
            double correlation = rank_correlation_with_order(efforts[kind], COUNT);
            assert_that(correlation >= 0.85, "solver %d, size %zu: %.2f", kind, size, correlation);
        }
    }
}

TEST(a_book_has_no_habit_and_the_route_no_texture_of_its_own) {
    enum { COUNT = 48 };
    int starts_left = 0, finishes_left = 0, sets_off_left = 0, times_used[22 * 28] = {0};
    double cells[2] = {0}, turns[2] = {0},
           junctions[2] = {0}; /* off the route and on it, without dead ends */
    Recipe recipe = recipe_of(DESIGNED, 22, 28, 0);
    for (int i = 0; i < COUNT; i++) {
        g_autoptr(Maze) maze = make_numbered(recipe, i);
        starts_left += maze->start.gate.cell % 22 < 11;
        finishes_left += maze->finish.gate.cell % 22 < 11;
        sets_off_left += maze->solution[maze->solution_length / 4] % 22 < 11;
        g_auto(Branches) branches = branches_of(maze);
        for (int cell = 0; cell < 22 * 28; cell++) {
            bool is_on_route = branches.of[cell].depth == 0;
            unsigned open = maze->open[cell];
            times_used[cell] += is_on_route;
            cells[is_on_route] += side_count(open) > 1;
            junctions[is_on_route] += side_count(open) > 2;
            turns[is_on_route] +=
                side_count(open) == 2 && !has_side(open, square_opposite_side(first_side(open)));
        }
    }
    assert_between(starts_left, 15, 33);
    assert_between(finishes_left, 15, 33);
    assert_between(sets_off_left, 15, 33);
    for (int cell = 0; cell < 22 * 28; cell++)
        assert_true(times_used[cell] < COUNT * 2 / 3);
    assert_near(turns[1] / cells[1], turns[0] / cells[0], 0.1);
    assert_near(junctions[1] / cells[1], junctions[0] / cells[0], 0.04);
}

TEST(a_childs_maze_sweeps_the_page_and_has_short_dead_ends) {
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EASY; level++)
        for (int i = 0; i < 3 * BOOK; i++) {
            g_autoptr(Maze) maze = make_numbered(designed(level, i % 3 ? GRID_SQUARE : GRID_HEX), i);
            Challenge challenge = challenge_of(maze);
            assert_int_equal(level_of_score(maze), level);
            assert_true(maze->solution_length >= maze->grid->cell_count / 4);
            assert_between(challenge.deepest, 2, level == LEVEL_BEGINNER ? 8 : 12);
            assert_between(challenge.first_depth, 1, 4);
        }
}

static double mean_effort(Recipe recipe, SolverKind kind) {
    double sum = 0;
    for (int i = 0; i < BOOK; i++) {
        g_autoptr(Maze) maze = make_numbered(recipe, i);
        assert_int_equal(level_of_score(maze), recipe.level);
        assert_int_equal(maze->loops > 0, recipe.braid > 0);
        sum += solver_effort(maze, kind);
    }
    return sum / BOOK;
}

TEST(loops_do_not_make_a_maze_easier_than_its_level) {
    static const int WAYS_TO_CARVE[] = {DESIGNED, WILSON};
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS_TO_CARVE); i++)
        for (SolverKind kind = SOLVER_NEAREST; kind <= SOLVER_PENCIL; kind++) {
            Recipe recipe = designed(LEVEL_MEDIUM, GRID_SQUARE);
            recipe.algorithm = WAYS_TO_CARVE[i];
            recipe.revision = 1;
            double perfect = mean_effort(recipe, kind);
            for (recipe.braid = 50; recipe.braid <= 100; recipe.braid += 50) {
                double braided = mean_effort(recipe, kind);
                assert_that(braided >= 0.8 * perfect, "%s, braid %d, solver %d: %.0f cells against %.0f",
                            ALGORITHMS[recipe.algorithm].name, recipe.braid, kind, braided, perfect);
            }
        }
}

TEST(any_mixture_of_grid_ends_weave_and_loops_is_proved) {
    Random random = random_stream(16, 0);
    for (int i = 0; i < 400; i++) {
        int side = 2 + (int)random_below(&random, 9);
        Recipe recipe = recipe_of(DESIGNED, side, side, i);
        recipe.grid = i % GRID_BLOCK;
        recipe.ends = (int)random_below(&random, ENDS_NONE + 1);
        recipe.weave = 50 * (int)random_below(&random, 3);
        recipe.braid = i % 5 ? 0 : 60;
        g_autoptr(Maze) maze = make_maze(recipe);
        g_auto(Graph) graph = graph_of_sides(maze->grid, maze->open);
        assert_int_equal(graph_pieces(&graph), 1);
        assert_int_equal(graph_loops(&graph), maze->loops);
    }
}

TEST(a_woven_route_goes_under_as_well_as_over) {
    Recipe recipe = designed(LEVEL_HARD, GRID_SQUARE);
    recipe.weave = 60;
    g_autoptr(Maze) maze = make_numbered(recipe, 1);
    const Grid *grid = maze->grid;
    g_auto(Branches) branches = branches_of(maze);
    int under = 0, over = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid->sides[cell] & (SIDE(EAST) | SIDE(SOUTH))) {
            if (!grid_is_tunnel(grid, cell, side))
                continue;
            uint32_t bridge = grid_next(grid->base, cell, side);
            assert_true(has_side(maze->open[cell], side));
            assert_int_equal(side_count(maze->open[bridge]), 2);
            under += !branches.of[cell].depth && !branches.of[grid_next(grid, cell, side)].depth;
            over += !branches.of[bridge].depth;
        }
    assert_true(under >= 5 && over >= 5);
}

static const char *stats_with(const char *flags) {
    return succeed("mazepress maze --seed 1 --stats %s", flags).out;
}

TEST(it_is_the_default_of_edition_2_wherever_it_applies) {
    assert_has(stats_with(""), "algorithm: hunt-and-kill\n");
    assert_has(stats_with("--edition 2"), "algorithm: designed\n");
    assert_has(stats_with("--edition 2 --algorithm prim"), "algorithm: prim\n");
    assert_has(stats_with("--edition 2 --hunt-rate 20"), "algorithm: hunt-and-kill\n");
    assert_has(stats_with("--edition 2 --size 2001 --ends none"), "algorithm: hunt-and-kill\n");
    assert_refused("mazepress maze --algorithm designed --size 2001 --stats", "limit of 4 million cells");
}

TEST(the_measures_are_in_the_stats_and_the_comparison) {
    const char *stats = stats_with("--edition 2 --difficulty hard");
    assert_true(stat_of(stats, "reach") > 0.75 && stat_of(stats, "forks") > 0.55);
    assert_true(stat_of(stats, "explored") > stat_of(stats, "look-ahead"));
    assert_true(stat_of(stats, "pencil") > 0.45 && stat_of(stats, "both-ends") > 0.45);
    assert_lacks(stats_with("--edition 2 --ends none"), "reach");
    const char *table = strstr(succeed("mazepress compare --size 24 --count 2 --seed 1").out, "as a puzzle");
    assert_true(g_ascii_strtod(strstr(table, "\ndesigned") + strlen("\ndesigned"), NULL) > 0.85);
    assert_true(g_ascii_strtod(strstr(table, "\nprim") + strlen("\nprim"), NULL) < 0.6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_hard_maze_is_hard_for_every_solver),
        IN_SCRATCH(the_solvers_count_a_small_maze_as_one_would_on_paper),
        IN_SCRATCH(at_most_forks_the_wrong_way_looks_the_better_from_either_end),
        IN_SCRATCH(every_solver_feels_a_ramp_even_at_one_size),
        IN_SCRATCH(a_book_has_no_habit_and_the_route_no_texture_of_its_own),
        IN_SCRATCH(a_childs_maze_sweeps_the_page_and_has_short_dead_ends),
        IN_SCRATCH(loops_do_not_make_a_maze_easier_than_its_level),
        IN_SCRATCH(any_mixture_of_grid_ends_weave_and_loops_is_proved),
        IN_SCRATCH(a_woven_route_goes_under_as_well_as_over),
        IN_SCRATCH(it_is_the_default_of_edition_2_wherever_it_applies),
        IN_SCRATCH(the_measures_are_in_the_stats_and_the_comparison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
