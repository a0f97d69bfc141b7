#include "base/spelling.h"
#include "carve/carver.h"
#include "support/graph.h"

static unsigned sides_toward(const Carver *carver, const bool *visited, uint32_t cell, bool wanted) {
    unsigned sides = 0;
    FOR_EACH_SIDE (side, carver->sides[cell])
        sides |= (unsigned)(visited[across(carver, cell, side)] == wanted) << side;
    return sides;
}

/* Hunt-and-kill as it is usually told: every hunt scans from the first cell. */
static uint8_t *naive_hunt_and_kill(const Grid *grid, CarveOptions options, Random random) {
    Carver carver = {grid,
                     grid->cell_count,
                     grid->columns,
                     grid->sides,
                     grid->steps,
                     .open = g_malloc0(grid->cell_count),
                     .random = random};
    g_autofree bool *visited = g_new0(bool, grid->cell_count);
    uint32_t cell = random_start(&carver);
    for (uint32_t count = 1; count < grid->cell_count; count++) {
        visited[cell] = true;
        unsigned onward = sides_toward(&carver, visited, cell, false);
        if (onward && !(count > 1 && options.hunt_rate && random_chance(&carver.random, options.hunt_rate))) {
            cell = open_side(&carver, cell, random_side(&carver, onward));
            continue;
        }
        for (uint32_t i = 0; visited[cell] || !sides_toward(&carver, visited, cell, true); i++)
            cell = options.hunt_scan == SCAN_ROWS ? i : i % grid->rows * grid->columns + i / grid->rows;
        open_side(&carver, cell, random_side(&carver, sides_toward(&carver, visited, cell, true)));
    }
    return carver.open;
}

TEST(the_fast_hunt_equals_a_naive_scan) {
    Random draws = random_stream(1, 1);
    for (uint64_t trial = 0; trial < 120; trial++) {
        uint32_t columns = 1 + random_below(&draws, 75), rows = 1 + random_below(&draws, 75);
        g_autoptr(Grid) grid = grid_rectangle(columns, rows);
        CarveOptions options = {.hunt_scan = trial % 2 ? SCAN_COLUMNS : SCAN_ROWS,
                                .hunt_rate = (int[]){0, 0, 7, 50, 100}[trial % 5]};
        g_autofree uint8_t *fast = carve(grid, HUNT_AND_KILL, &options, random_stream(trial, 0), NULL);
        g_autofree uint8_t *naive = naive_hunt_and_kill(grid, options, random_stream(trial, 0));
        assert_memory_equal(fast, naive, grid->cell_count);
    }
}

static double stat_with(const char *flags, const char *name) {
    return stat_of(succeed("mazepress maze --size 60 --seed 1 --stats %s", flags).out, name);
}

TEST(hunting_early_shortens_corridors) {
    assert_true(stat_with("--hunt-rate 30", "corridor-length") <
                0.6 * stat_with("--hunt-rate 0", "corridor-length"));
}

TEST(the_growing_mix_runs_from_winding_to_bushy) {
    assert_near(stat_with("--algorithm growing-tree --growing-mix newest", "dead-ends") / 36, 10, 1.5);
    assert_true(stat_with("--algorithm growing-tree --growing-mix random", "dead-ends") / 36 > 25);
    assert_near(stat_with("--algorithm growing-tree --growing-mix oldest --ends corners", "solution-length"),
                119, 60);
    assert_near(stat_with("--algorithm growing-tree --growing-mix 'newest 3, random 1'", "score"),
                stat_with("--algorithm growing-tree --growing-mix 'Random: 25%, newest 75%'", "score"), 0);
    assert_refused("mazepress maze --algorithm growing-tree --growing-mix newish", "shares of them");
}

TEST(a_key_that_does_nothing_gets_a_warning) {
    assert_has(succeed("mazepress maze --algorithm prim --hunt-rate 5").err,
               "hunt-rate has no effect without algorithm: hunt-and-kill");
    assert_string_equal(
        build_config("hunt-rate: 5\noutputs: json\nmazes: [{algorithm: prim}, {size: 4}]\n").err, "");
}

TEST(a_key_that_works_indirectly_is_not_said_to_do_nothing) {
    assert_lacks(succeed("mazepress maze --template kids -o m.svg").err, "warning");
    assert_has(succeed("mazepress maze --template kids -o m.json").err, "template has no effect");
    assert_has(succeed("mazepress maze --size 4 --style heatmap -o m.gif").err,
               "style has no effect as heatmap");
    assert_null(
        strstr(succeed("mazepress maze --size 4 --style heatmap -o m.gif -o m.svg").err, "no effect"));
    assert_has(succeed("mazepress maze --laser test --braid 60 -o m.svg").err,
               "braid has no effect on a test");
    assert_null(
        strstr(succeed("mazepress maze --laser test --braid 60 -o m.json").err, "braid has no effect"));
    assert_has(succeed("mazepress maze --size 4 --least-corridor 9mm -o m.svg").err,
               "least-corridor has no effect");
    assert_string_equal(build_config("booklet: true\noutputs: json\n").err, "");
    assert_has(build_config("booklet: true\nsize: 5\noutputs: json\n").err, "booklet has no effect");
    assert_has(build_config("laser: kit\noutputs: json\n").err, "laser draws no cuts without an SVG");
}

TEST(the_stats_agree_with_the_json) {
    succeed("mazepress maze --size 60 --seed 1 -o m.json");
    g_auto(Graph) graph = graph_of_json(read_json("m.json"));
    int exits[3600] = {0}, with_exits[5] = {0};
    for (guint i = 0; i < graph.pairs->len; i++)
        exits[g_array_index(graph.pairs, int, i)]++;
    for (int cell = 0; cell < 3600; cell++)
        with_exits[exits[cell]]++;
    const char *stats = succeed("mazepress maze --size 60 --seed 1 --stats").out;
    assert_has(stats,
               text("cells: 3600\npassages: 3599\nperfect: yes\nloops: 0\ndead-ends: %d\n", with_exits[1]));
    assert_has(stats, text("one-exit: %d\ntwo-exits: %d\nthree-exits: %d\nfour-exits: %d\n", with_exits[1],
                           with_exits[2], with_exits[3], with_exits[4]));
    assert_has(stats,
               text("solution-length: %d\n", cJSON_GetArraySize(json_at(read_json("m.json"), "solution"))));
    assert_has(stats, "generation-ms: ");
    assert_lacks(stats, "+--");
}

TEST(compare_measures_every_algorithm_and_draws_a_poster) {
    const char *table =
        succeed("mazepress compare --size 20 --count 3 --seed 1 -o poster.pdf && qpdf --check poster.pdf")
            .out;
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        const char *row = strstr(table, text("\n%s ", choice_name(algorithm_choices, i)));
        assert_non_null(row);
        assert_int_equal(strchr(row + 1, '\n')[-1], ALGORITHMS[i].uniform ? 's' : 'o');
    }
    assert_refused("mazepress compare --title x", "does not take --title");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_fast_hunt_equals_a_naive_scan),
        IN_SCRATCH(hunting_early_shortens_corridors),
        IN_SCRATCH(the_growing_mix_runs_from_winding_to_bushy),
        IN_SCRATCH(a_key_that_does_nothing_gets_a_warning),
        IN_SCRATCH(a_key_that_works_indirectly_is_not_said_to_do_nothing),
        IN_SCRATCH(the_stats_agree_with_the_json),
        IN_SCRATCH(compare_measures_every_algorithm_and_draws_a_poster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
