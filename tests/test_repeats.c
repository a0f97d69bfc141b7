#include "support/graph.h"

/* The same for all eight symmetries of a 3x3 maze. */
static uint64_t canonical_form(const cJSON *maze) {
    g_auto(Graph) graph = graph_of_json(maze);
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        uint64_t form = 0;
        for (guint i = 0; i < graph.pairs->len; i += 2) {
            int a = g_array_index(graph.pairs, int, i), b = g_array_index(graph.pairs, int, i + 1),
                x = a % 3 + b % 3, y = a / 3 + b / 3;
            x = symmetry & 1 ? 4 - x : x;
            y = symmetry & 2 ? 4 - y : y;
            form |= UINT64_C(1) << (symmetry & 4 ? 5 * x + y : 5 * y + x);
        }
        least = MIN(least, form);
    }
    return least;
}

#define TINY "algorithm: wilson\nsize: 3\noutputs: json\n"

static void assert_all_differ(const char *first, int first_count, const char *second, int second_count) {
    uint64_t forms[28];
    for (int i = 0; i < first_count + second_count; i++) {
        forms[i] = canonical_form(read_json(text("%s/mazes/%03d.json", i < first_count ? first : second,
                                                 i < first_count ? i + 1 : i - first_count + 1)));
        for (int earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(forms[i], forms[earlier]);
    }
}

TEST(the_28_mazes_of_3x3_can_be_had_once_each_and_no_more) {
    build_config(TINY "seed: 1\ncount: 28\n");
    assert_all_differ("out/book", 28, NULL, 0);
    assert_config_refused(TINY "count: 29\n", "28 of 29 could be found");
    assert_config_refused("size: 2x2\ncount: 50\n", "not enough different mazes");
}

TEST(a_second_volume_avoids_the_first) {
    build_config(TINY "seed: 1\ncount: 14\n");
    succeed("mazepress build book.yaml --seed 2 --avoid out/book/manifest.json --out two");
    assert_all_differ("out/book", 14, "two", 14);
    assert_refused("mazepress build book.yaml --avoid out/book,two --out three", "not enough");
    assert_refused("mazepress build book.yaml --avoid book.yaml --out three", "is not a manifest");
    build_config("size: 30\nseed: 1\ncount: 5\noutputs: json\n");
    assert_string_equal(
        succeed("mazepress build book.yaml --avoid out/book --out two >/dev/null; cat out/book/manifest.json "
                "two/manifest.json | grep -o '\"id\": \"[0-9A-Z]*' | sort -u | wc -l")
            .out,
        "10\n");
}

TEST(a_disliked_maze_is_drawn_afresh_and_the_others_stay) {
    static const char *const CONFIGS[] = {TINY "seed: 1\ncount: 12\n",
                                          "difficulty: 90..110\nseed: 1\ncount: 12\noutputs: json\n"};
    for (int config = 0; config < 2; config++) {
        build_config(CONFIGS[config]);
        const char *before[12];
        for (int i = 0; i < 12; i++)
            before[i] = manifest_id(i + 1);
        build_config(text("%savoid: [%s]\n", CONFIGS[config], before[4]));
        for (int i = 0; i < 12; i++)
            assert_int_equal(strcmp(manifest_id(i + 1), before[i]) == 0, i != 4);
    }
}

TEST(an_earlier_volumes_shaped_mazes_are_avoided_too) {
    const char *config = "shape: circle\nsize: 4\nends: none\ncount: 20\noutputs: json\nseed: 1\n";
    build_config(config);
    succeed("mazepress build book.yaml --seed 2 --avoid out/book --out two");
    assert_string_equal(succeed("grep -h passages out/book/mazes/* two/mazes/* | sort -u | wc -l").out,
                        "40\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_28_mazes_of_3x3_can_be_had_once_each_and_no_more),
        IN_SCRATCH(a_second_volume_avoids_the_first),
        IN_SCRATCH(a_disliked_maze_is_drawn_afresh_and_the_others_stay),
        IN_SCRATCH(an_earlier_volumes_shaped_mazes_are_avoided_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
