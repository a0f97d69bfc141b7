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

enum { PICKED_FROM = 12 };

/* Builds the config, and gives an x for each maze that is not the one in `ids`, which it then brings up to
 * date. */
static const char *changes(const char *config, const char **ids) {
    build_config(config);
    char marks[PICKED_FROM + 1] = {0};
    for (int i = 0; i < PICKED_FROM; i++) {
        marks[i] = g_strcmp0(manifest_id(i + 1), ids[i]) == 0 ? '.' : 'x';
        ids[i] = manifest_id(i + 1);
    }
    return text("%s", marks);
}

TEST(any_maze_is_rerolled_or_kept_alone) {
    static const char *const CONFIGS[] = {
        "algorithm: wilson\nsize: 4\ncount: 12\n",
        "difficulty: 60..61\ncount: 12\n",
        "edition: 2\ndifficulty: 30..60\ngrid: [square, hex]\nmazes: [{count: 3}, {count: 9}]\n",
        "edition: 2\nroster: class.csv\nmazes: [{size: 8, count: 3}, {shape-text: '{first-name}'}]\n",
        "lesson: multiples\ncount: 12\n",
    };
    write_file("class.csv", "Al One\nBo Two\nCy Three\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CONFIGS); i++) {
        const char *config = text("outputs: json\n%s", CONFIGS[i]);
        const char *ids[PICKED_FROM] = {0};
        changes(text("%sseed: 1\n", config), ids);
        assert_string_equal(changes(text("%sseed: 1\nreroll: 8\n", config), ids), ".......x....");
        assert_string_equal(changes(text("%sseed: 1\nreroll: [8, 2]\n", config), ids), ".x..........");
        assert_string_equal(changes(text("%sseed: 1\nreroll: [8, 2, 8]\n", config), ids), ".......x....");
        config = text("%skeep: {8: %s, 5: %s}\n", config, ids[7], ids[4]);
        assert_string_equal(changes(text("%sseed: 1\nreroll: [8, 2, 8]\n", config), ids), "............");
        assert_string_equal(changes(text("%sseed: 2\n", config), ids), "xxxx.xx.xxxx");
    }
}

TEST(an_entry_counts_its_own_mazes) {
    const char *ids[PICKED_FROM] = {0};
    const char *start = "outputs: json\nmazes:\n- {size: 6, count: 4}\n- {size: 7, count: 8";
    changes(text("%s}\nseed: 1\n", start), ids);
    assert_string_equal(changes(text("%s, reroll: 2}\nseed: 1\n", start), ids), ".....x......");
    assert_string_equal(changes(text("%s, keep: {3: %s}}\nseed: 2\n", start, ids[6]), ids), "xxxxxx.xxxxx");
}

TEST(a_kept_maze_is_never_repeated) {
    build_config(TINY "seed: 1\ncount: 28\n");
    const char *id = manifest_id(20);
    build_config(text(TINY "seed: 1\ncount: 28\nkeep: {3: %s}\n", id));
    assert_string_equal(manifest_id(3), id);
    assert_all_differ("out/book", 28, NULL, 0);
    assert_config_refused(text(TINY "count: 3\nkeep: {1: %s, 2: %s}\n", id, id), "kept twice");
    assert_config_refused(text(TINY "count: 3\nkeep: {1: %s, 01: %s}\n", id, id), "two IDs");
}

TEST(a_pick_that_cannot_be_followed_is_told) {
    assert_config_refused("reroll: first\n", "needs a maze's number");
    assert_config_refused("keep: [1]\n", "each with an ID");
    assert_config_refused("keep: {1: ABC}\n", "is not a maze's ID");
    build_config("grid: hex\nsize: 5\noutputs: json\n");
    assert_config_refused(text("outputs: txt\nkeep: {1: %s}\n", manifest_id(1)), "txt");

    build_config("shape-text: A\noutputs: json\n");
    write_file("book.yaml", text("shape-text: B\noutputs: json\nreroll: 2\nkeep: {1: %s}\n", manifest_id(1)));
    const char *said = shell("mazepress build book.yaml").err;
    assert_non_null(strstr(said, "warning: there is no maze 2 to reroll"));
    assert_non_null(strstr(said, "warning: maze 1 is not kept"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_28_mazes_of_3x3_can_be_had_once_each_and_no_more),
        IN_SCRATCH(a_second_volume_avoids_the_first),
        IN_SCRATCH(a_disliked_maze_is_drawn_afresh_and_the_others_stay),
        IN_SCRATCH(an_earlier_volumes_shaped_mazes_are_avoided_too),
        IN_SCRATCH(any_maze_is_rerolled_or_kept_alone),
        IN_SCRATCH(an_entry_counts_its_own_mazes),
        IN_SCRATCH(a_kept_maze_is_never_repeated),
        IN_SCRATCH(a_pick_that_cannot_be_followed_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
