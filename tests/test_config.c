#include "support/program.h"

TEST(a_fault_is_shown_with_its_place_and_a_hint) {
    write_file("book.yaml", "mazes:\n  - size: 5\n    algorithm: eler\n");
    assert_refused("mazepress check book.yaml", "book.yaml:3:16: error: unknown algorithm \"eler\"\n"
                                                "    3 |     algorithm: eler\n"
                                                "      |                ^^^^\n"
                                                "hint: did you mean \"eller\"?");
}

TEST(all_faults_are_told_in_one_run) {
    write_file("book.yaml",
               "paper: a4\nmazes:\n- size: 0\n- count: -1\n- {size: 5, start: [9, 9]}\n- {size: 4000}\n");
    Run run = shell("mazepress build book.yaml");
    static const char *const PLACES[] = {":1:1: error", ":3:9: error", ":4:10: error", ":5:20: error",
                                         ":6:10: error"};
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++)
        assert_has(run.err, PLACES[i]);
}

TEST(nothing_is_silently_misread) {
    static const char *const CASES[][2] = {
        {"count: 12abc\n", "a whole number"},
        {"count: 1.5\n", "a whole number"},
        {"dividers: flase\n", "true or false"},
        {"size: 5\nSize: 6\n", "given twice"},
        {"paper: a4\n", "did you mean \"page\""},
        {"title: {name}\n", "needs quotes"},
        {"title: Maze #1\n", "# starts a comment"},
        {"wall-color: #f00\n", "# starts a comment"},
        {"title: Mazes: Book 1\n", "needs quotes"},
        {"mazes:\n\t- size: 5\n", "tabs"},
        {"font: \"C:\\Users\\x.ttf\"\n", "forward slashes"},
        {"size:5\n", "a colon and a space"},
        {"wall-width: 2\n", "with its unit"},
        {"wall-width: 1/0in\n", "with its unit"},
        {"page: 6x9\n", "with a unit"},
        {"per-page: 3\n", "1, 2, 4, 6 or 9"},
        {"mazes: 5\n", "a list of entries"},
        {"mazes: [{title: x}]\n", "for the whole book"},
        {"title: caf\xe9\n", "not UTF-8"},
        {"title:\n", "no value"},
        {"# nothing\n", "empty"},
        {"heading: '{numbr}'\n", "did you mean {number}"},
        {"labels: {strat: Go}\n", "did you mean \"start\""},
        {"width: 5cm\ncell-size: 5mm\n", "both set"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_config_refused(CASES[i][0], CASES[i][1]);
}

TEST(loose_spelling_gives_the_same_files) {
    build_config("seed: 3\nalgorithm: hunt-and-kill\nsize: 6x7\nwall-width: 0.5mm\nwall-color: gray\nends: "
                 "center\noutputs: [svg, pdf]\ndividers: false\n");
    const char *clean = folder_digest("out/book");
    build_config("\xef\xbb\xbfSeed: 3\r\nALGORITHM: Hunt & Kill\r\nsize: 6 × 7\r\nwall_width: 0,5 mm\r\nwall "
                 "colour: Grey\r\nends: centre\r\noutputs: SVG, pdf\r\ndividers: No\r\n");
    assert_string_equal(folder_digest("out/book"), clean);
}

TEST(a_flag_wins_in_every_entry) {
    write_file("book.yaml", "size: 4\nmazes: [{size: 5}, {algorithm: prim}]\n");
    succeed("mazepress build book.yaml --size=3x2 --outputs json");
    assert_has(read_file("out/book/mazes/001.json"), "\"size\": [3, 2]");
    assert_has(read_file("out/book/mazes/002.json"), "\"algorithm\": \"prim\", \"size\": [3, 2]");
    assert_refused("mazepress build book.yaml --siz 3", "did you mean --size");
    assert_refused("mazepress build book.yaml --size", "needs a value");
    assert_refused("mazepress build book.yaml --size 0", "--size: error");
    assert_refused("mazepress build book.yaml --size 3 --size 4", "given twice");
    assert_refused("mazepress build missing.yaml", "cannot read \"missing.yaml\"");
    assert_refused("mazepress biuld", "did you mean \"build\"");
}

TEST(limits_are_named) {
    assert_config_refused("size: 10001x10000\n", "limit of 100 million cells");
    assert_config_refused("size: 2\noutputs: json\nmazes: [{count: 60000}, {count: 60000}]\n",
                          "limit of 100,000 mazes");
    assert_config_refused("count: 30001\n", "limit of 30,000 pages");
    g_autofree char *brackets = g_strnfill(50000, '['), *padding = g_strnfill(1 << 20, '#');
    assert_config_refused(text("size: %s", brackets), "limit of 16 levels");
    assert_config_refused(text("size: 3\n%s", padding), "limit of 1 MiB");
    const char *bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int i = 0; i < 12; i++)
        bomb =
            text("%sa%d: &a%d [*a%d, *a%d, *a%d, *a%d, *a%d, *a%d]\n", bomb, i + 1, i + 1, i, i, i, i, i, i);
    assert_config_refused(bomb, "aliases expanded");
}

TEST(init_writes_a_config_that_builds_and_never_overwrites) {
    assert_has(succeed("mazepress init").out, "mazepress build book.yaml");
    assert_lacks(read_file("book.yaml"), "seed: 7 ");
    succeed("mazepress check book.yaml --outputs pdf");
    assert_false(exists("out"));
    write_file("book.yaml", "mine");
    assert_refused("mazepress init", "never overwrites");
    assert_string_equal(read_file("book.yaml"), "mine");
}

TEST(help_and_lists_come_from_the_tables) {
    assert_has(succeed("mazepress --help").out, "Examples:");
    assert_has(succeed("mazepress maze --help").out, "mazepress maze --size");
    assert_has(succeed("mazepress list keys").out, "answers-per-page");
    assert_has(succeed("mazepress list algorithms").out, "growing-tree");
    assert_refused("mazepress list algoritms", "did you mean \"algorithms\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_fault_is_shown_with_its_place_and_a_hint),
        IN_SCRATCH(all_faults_are_told_in_one_run),
        IN_SCRATCH(nothing_is_silently_misread),
        IN_SCRATCH(loose_spelling_gives_the_same_files),
        IN_SCRATCH(a_flag_wins_in_every_entry),
        IN_SCRATCH(limits_are_named),
        IN_SCRATCH(init_writes_a_config_that_builds_and_never_overwrites),
        IN_SCRATCH(help_and_lists_come_from_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
