#include "base/spelling.h"
#include "maze/score.h"
#include "maze/stats.h"
#include "support/graph.h"
#include "support/ink.h"

TEST(all_600_vectors_agree) {
    g_auto(GStrv) lines = g_strsplit(read_file(SOURCE_ROOT "/tests/score-vectors.txt"), "\n", -1);
    int count = 0;
    for (char **line = lines; **line; line++) {
        if (**line == '#')
            continue;
        count++;
        g_auto(GStrv) fields = g_strsplit(*line, " ", -1);
        g_autoptr(Grid) grid = grid_rectangle((uint32_t)atoi(fields[0]), (uint32_t)atoi(fields[1]));
        g_autofree uint8_t *open = g_malloc(grid->cell_count);
        for (uint32_t cell = 0; cell < grid->cell_count; cell++)
            open[cell] = (uint8_t)g_ascii_xdigit_value(fields[5][cell]);
        Maze maze = {.grid = grid,
                     .open = open,
                     .start.gate.cell = (uint32_t)atoi(fields[2]),
                     .finish.gate.cell = (uint32_t)atoi(fields[3])};
        g_auto(Scorer) scorer = scorer_new(&maze);
        assert_int_equal(scorer_run(&scorer), atoi(fields[4]));
    }
    assert_int_equal(count, 600);
}

static GArray *scores_of(const char *config) {
    build_config(text("seed: 1\noutputs: json\n%s", config));
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(double));
    const cJSON *maze, *mazes = json_at(read_json("out/book/manifest.json"), "mazes");
    cJSON_ArrayForEach (maze, mazes)
        g_array_append_val(scores, json_at(maze, "score")->valuedouble);
    return scores;
}

static void assert_all_score(const char *config, double least, double most) {
    g_autoptr(GArray) scores = scores_of(config);
    for (guint i = 0; i < scores->len; i++) {
        double score = g_array_index(scores, double, i);
        assert_that(score >= least && score <= most, "%smaze %u scores %g", config, i + 1, score);
    }
}

#define EVERY_ALGORITHM                                                                                      \
    "algorithm: [hunt-and-kill, dfs, eller, kruskal, prim, true-prim, wilson, aldous-broder, division, "     \
    "sidewinder, binary-tree, growing-tree]\n"
#define EVERY_GRID "grid: [square, hex, triangle, circle, octagon, brick, pentagon, voronoi, block]\n"

TEST(a_level_lands_in_its_aim_with_every_algorithm_and_grid) {
    static const char *const LEVELS[] = {"beginner", "easy", "medium", "hard", "expert"};
    for (int i = 0; i < 5; i++) {
        assert_all_score(text(EVERY_ALGORITHM EVERY_GRID "count: 12\ndifficulty: %s\n", LEVELS[i]), 40 << i,
                         50 << i);
        for (int number = 1; number <= 12; number++) {
            g_auto(Graph) graph = graph_of_json(read_json(text("out/book/mazes/%03d.json", number)));
            assert_perfect(&graph, LEVELS[i]);
        }
    }
}

TEST(shapes_weaves_and_braids_are_tuned_too) {
    assert_all_score("shape: [heart, star, cat, ring]\n"
                     "grid: [square, hex, triangle]\ncount: 6\ndifficulty: medium\n",
                     160, 200);
    assert_all_score("weave: 70\ncount: 3\ndifficulty: 250\n", 237.5, 262.5);
    assert_all_score("braid: 50\ncount: 3\ndifficulty: 250\n", 237.5, 262.5);
    assert_has(succeed("mazepress maze --braid 100 --difficulty medium --seed 1 --stats").out,
               "dead-ends: 0\n");
}

TEST(a_given_size_falls_back_to_the_band_and_then_says_what_would_do) {
    assert_all_score("size: 13x14\ncount: 3\ndifficulty: medium\n", 120, 200);
    Run run = shell("mazepress maze --size 8 --difficulty hard --stats");
    assert_int_equal(run.status, 2);
    assert_has(run.err, "difficulty hard is out of reach: at size 8x8, such mazes score from about ");
    const char *size = strstr(run.err, "hint: size ") + strlen("hint: size ");
    assert_has(
        succeed("mazepress maze --size %.*s --difficulty hard --stats", (int)strcspn(size, " "), size).out,
        "level: hard");
    assert_refused("mazepress maze --size 70 --difficulty 20 --stats", "out of reach");
    assert_refused("mazepress maze --difficulty hard..easy", "must rise");
    assert_refused("mazepress maze --difficulty easy --ends none", "needs ends");
    assert_refused("mazepress maze --difficulty easy --picture cat", "does not suit");
}

TEST(a_ramp_rises_by_equal_ratios_and_never_steps_down) {
    static const struct {
        const char *config;
        double first, last;
    } RAMPS[] = {{"difficulty: easy..expert\ncount: 100\n", 90, 720},
                 {"difficulty: 80 .. 100\ncount: 300\nsize: 15x20\n", 80, 100},
                 {EVERY_GRID "difficulty: 50..hard\ncount: 9\n", 50, 360}};
    for (size_t ramp = 0; ramp < G_N_ELEMENTS(RAMPS); ramp++) {
        g_autoptr(GArray) scores = scores_of(RAMPS[ramp].config);
        for (guint i = 0; i < scores->len; i++) {
            double score = g_array_index(scores, double, i);
            assert_near(score / RAMPS[ramp].first /
                            pow(RAMPS[ramp].last / RAMPS[ramp].first, i / (scores->len - 1.0)),
                        1, 0.05);
            assert_true(i == 0 || score >= g_array_index(scores, double, i - 1));
        }
    }
}

TEST(a_chosen_size_follows_the_page) {
    const cJSON *tall =
        json_at(read_json((succeed("mazepress maze --difficulty hard --page 5x8in -o m.json"), "m.json")),
                "size")
            ->child;
    assert_true(tall->next->valueint > 1.3 * tall->valueint);
    succeed("mazepress maze --difficulty hard --orientation landscape -o m.json -o m.pdf");
    const cJSON *wide = json_at(read_json("m.json"), "size")->child;
    assert_true(wide->valueint > 1.3 * wide->next->valueint);
    assert_has(pdf_page_text("m.pdf", 1), "HARD");
}

TEST(a_tuned_maze_looks_like_an_ordinary_one) {
    for (int seed = 0; seed < 5; seed++) {
        Recipe recipe = recipe_of(WILSON, 39, 52, seed);
        recipe.level = 5;
        g_autoptr(Maze) maze = make_maze(recipe);
        assert_between(maze->score, 6400, 8000);
        assert_true(maze->solution_length <= 39 * 52 / 4);
        assert_near(100.0 * stats_of(maze).with_exits[1] / (39 * 52), 29.3, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(all_600_vectors_agree),
        IN_SCRATCH(a_level_lands_in_its_aim_with_every_algorithm_and_grid),
        IN_SCRATCH(shapes_weaves_and_braids_are_tuned_too),
        IN_SCRATCH(a_given_size_falls_back_to_the_band_and_then_says_what_would_do),
        IN_SCRATCH(a_ramp_rises_by_equal_ratios_and_never_steps_down),
        IN_SCRATCH(a_chosen_size_follows_the_page),
        IN_SCRATCH(a_tuned_maze_looks_like_an_ordinary_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
