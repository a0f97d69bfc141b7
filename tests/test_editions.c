#include "support/program.h"

#define RAMP                                                                                                 \
    "seed: 1\ndifficulty: 20..120\noutputs: json\nmazes: [{grid: square}, {grid: hex}, {grid: square}]\n"
#define GRIDS "seed: 1\nsize: 8\noutputs: json\ngrid: [square, hex, brick]\n"

static double score_of(int number) {
    return json_at(manifest_maze(number), "score")->valuedouble;
}

static const char *grids_built(const char *config) {
    build_config(config);
    return succeed("cat out/book/mazes/*.json | grep -o '\"grid\": \"[a-z]*' | cut -c10- | xargs").out;
}

TEST(a_ramp_runs_through_the_book_in_edition_2) {
    assert_string_equal(build_config("edition: 2\n" RAMP).err, "");
    assert_near(score_of(1), 20, 1);
    assert_near(score_of(2), 49, 2.5);
    assert_near(score_of(3), 120, 6);
    assert_int_equal(json_int(read_json("out/book/manifest.json"), "edition"), 2);
}

TEST(a_ramp_begins_again_in_edition_1_with_a_warning) {
    Run run = build_config(RAMP);
    assert_has(run.err, "book.yaml:2:13: warning: this ramp of difficulty begins again in each entry");
    assert_has(run.err, "edition: 2");
    for (int number = 1; number <= 3; number++)
        assert_near(score_of(number), 20, 1);
    assert_int_equal(json_int(read_json("out/book/manifest.json"), "edition"), 1);
}

TEST(a_list_runs_on_past_entries_that_have_no_use_for_it) {
    const char *entries = "mazes: [{count: 2}, {grid: triangle}, {lesson: letter, text: b}, {count: 2}]\n";
    assert_string_equal(grids_built(text("edition: 2\n" GRIDS "%s", entries)),
                        "square hex triangle square brick square\n");
    assert_string_equal(grids_built(text(GRIDS "%s", entries)), "square hex triangle square square hex\n");
}

TEST(edition_1_warns_only_where_edition_2_would_differ) {
    assert_has(build_config(GRIDS "mazes: [{count: 2}, {count: 2}]\n").err, "this list of grid begins again");
    assert_string_equal(build_config(GRIDS "mazes: [{count: 3}, {count: 2}]\n").err, "");
    assert_string_equal(build_config(GRIDS "mazes: [{count: 2}, {grid: hex}]\n").err, "");
}

TEST(pictures_run_on_and_keep_in_pairs) {
    const char *common = "edition: 2\nseed: 1\nsize: 6\noutputs: svg\nanswers: none\n";
    build_config(text("%sstart-image: [bee, mouse, rabbit]\nfinish-image: [flower, cheese, carrot]\n"
                      "mazes: [{count: 1}, {start-image: key}, {count: 1}]\n",
                      common));
    const char *ran_on = folder_digest("out/book/mazes");
    build_config(
        text("%smazes: [{start-image: bee, finish-image: flower}, {start-image: key, finish-image: cheese},"
             " {start-image: rabbit, finish-image: carrot}]\n",
             common));
    assert_string_equal(folder_digest("out/book/mazes"), ran_on);
}

TEST(each_pupil_gets_the_whole_ramp) {
    write_file("class.csv", "Name\nPupil One\nPupil Two\n");
    build_config("edition: 2\nroster: class.csv\n" RAMP);
    for (int first = 1; first <= 4; first += 3) {
        assert_near(score_of(first), 20, 1);
        assert_near(score_of(first + 2), 120, 6);
    }
}

TEST(an_edition_is_1_or_2_and_is_the_whole_books) {
    assert_config_refused("edition: 3\ncount: 1\n", "edition 3 needs a later release");
    assert_config_refused("edition: two\n", "edition takes 1 or 2");
    assert_config_refused("mazes: [{edition: 2}]\n", "edition is for the whole book");
    write_file("design.yaml", "based-on: classic\ndefaults: {edition: 2}\n");
    assert_config_refused("template: design.yaml\n", "a template cannot set");
}

TEST(every_sample_is_of_the_latest_edition) {
    assert_string_equal(shell("grep -L '^edition: 2' " SOURCE_ROOT "/samples/*.yaml").out, "");
    assert_has(succeed("mazepress init && cat book.yaml").out, "\nedition: 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_ramp_runs_through_the_book_in_edition_2),
        IN_SCRATCH(a_ramp_begins_again_in_edition_1_with_a_warning),
        IN_SCRATCH(a_list_runs_on_past_entries_that_have_no_use_for_it),
        IN_SCRATCH(edition_1_warns_only_where_edition_2_would_differ),
        IN_SCRATCH(pictures_run_on_and_keep_in_pairs),
        IN_SCRATCH(each_pupil_gets_the_whole_ramp),
        IN_SCRATCH(an_edition_is_1_or_2_and_is_the_whole_books),
        IN_SCRATCH(every_sample_is_of_the_latest_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
