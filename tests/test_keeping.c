/* An approved book stays as it is through changes of page and design. */
#include "support/ink.h"

#define RAMP "edition: 2\nseed: 3\ndifficulty: beginner..easy\ngrid: [square, hex]\noutputs: pdf\n"
#define SMALL "seed: 3\nsize: 8\ncount: 4\noutputs: pdf\n"

/* A line for each maze. */
static const char *ids_in(const char *path) {
    return succeed("grep -o '\"id\": \"[^\"]*' %s", path).out;
}

static const char *built_ids(void) {
    return ids_in("out/book/manifest.json");
}

static const char *approve(const char *config) {
    build_config(config);
    succeed("cp out/book/manifest.json approved.json");
    return built_ids();
}

TEST(approved_mazes_outlast_the_page_the_design_and_the_seed) {
    const char *approved = approve(RAMP "count: 6\npuzzle: [maze, keys]\nshape: [none, none, heart]\n");
    succeed("mazepress build book.yaml --page a4");
    assert_string_not_equal(built_ids(), approved);
    Run run =
        succeed("mazepress build book.yaml --page a4 --template kids --seed 9 --same-mazes-as approved.json");
    assert_string_equal(built_ids(), approved);
    assert_string_equal(run.err, "");
    assert_has(run.out, "Took 6 mazes from approved.json");
    assert_refused("mazepress build book.yaml --same-mazes-as out/book", "would be written over");
}

TEST(another_count_is_warned_of_and_moves_no_approved_maze) {
    const char *approved = approve(RAMP "count: 4\n");
    assert_has(build_config(RAMP "count: 9\nsame-mazes-as: approved.json\n").err, "the rest are new");
    assert_true(g_str_has_prefix(built_ids(), approved));
    assert_has(build_config(RAMP "count: 2\nsame-mazes-as: approved.json\n").err, "its last are left out");
    assert_true(g_str_has_prefix(approved, built_ids()));
}

TEST(only_an_avoided_id_replaces_an_approved_maze) {
    const char *approved = approve(SMALL "reroll: 2\n");
    const char *second = manifest_id(2), *third = manifest_id(3);
    assert_has(succeed("mazepress build book.yaml --same-mazes-as approved.json").err,
               "reroll has no effect");
    assert_string_equal(built_ids(), approved);
    build_config(text(SMALL "same-mazes-as: approved.json\navoid: %s\n", third));
    assert_string_equal(manifest_id(2), second);
    assert_lacks(built_ids(), third);
}

TEST(a_maze_that_cannot_stay_is_an_error) {
    approve("seed: 1\nsize: 20\nshape-text: O\noutputs: json\n");
    assert_refused("mazepress build book.yaml --shape-text C --same-mazes-as approved.json",
                   "maze 1 cannot stay the same");
    write_file("class.txt", "Pupil One\nPupil Two\n");
    approve("seed: 1\nsize: 8\nroster: class.txt\noutputs: json\n");
    write_file("class.txt", "Pupil Two\nPupil One\n");
    assert_refused("mazepress build book.yaml --same-mazes-as approved.json", "was made for Pupil One");
}

TEST(a_number_to_avoid_is_a_reroll_unless_a_folder_has_that_name) {
    const char *plain = approve(SMALL);
    build_config(SMALL "reroll: 2\n");
    const char *rerolled = built_ids();
    assert_string_not_equal(rerolled, plain);
    build_config(SMALL "avoid: 2\n");
    assert_string_equal(built_ids(), rerolled);
    assert_has(build_config(SMALL "avoid: 7\n").err, "there is no maze 7 to avoid");
    succeed("mkdir 2 && cp approved.json 2/manifest.json");
    build_config(SMALL "avoid: 2\n");
    assert_lacks(plain, manifest_id(1));
}

TEST(a_list_of_pages_gives_the_same_mazes_in_each) {
    const char *on_letter = approve(RAMP "count: 2\n");
    Run run =
        build_config(RAMP "count: 2\npage: [US Letter, A4, 6 × 9 in]\nanswers: separate\ncover: true\n");
    assert_string_equal(built_ids(), on_letter);
    assert_has(run.err, "book.pdf is from an earlier run");
    assert_has(run.out, "cover-6x9in.pdf");
    static const struct {
        const char *name;
        double width;
    } SIZES[] = {{"letter", 8.5 * INCH}, {"a4", 210 * MM}, {"6x9in", 6 * INCH}};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        const char *book = text("out/book/book-%s.pdf", SIZES[i].name);
        assert_near(pdf_page_size(book, 1).width, SIZES[i].width, 0.01);
        assert_near(pdf_page_size(text("out/book/answers-%s.pdf", SIZES[i].name), 1).width, SIZES[i].width,
                    0.01);
        assert_has(pdf_page_text(book, json_int(manifest_maze(2), "page")), manifest_id(2));
    }
}

TEST(each_page_of_a_list_is_checked_and_a_decimal_comma_makes_no_list) {
    write_file("book.yaml", SMALL);
    succeed("mazepress build book.yaml --page 21,0x29,7cm --out one && test -f one/book.pdf");
    succeed("mazepress build book.yaml --page a4,a5 --out two && test -f two/book-a5.pdf");
    assert_refused("mazepress check book.yaml --page a4,A4", "each size only once");
    assert_refused("mazepress check book.yaml --page letter,a3 --printer kdp", "KDP does not print");
}

TEST(relative_stars_run_from_one_to_five) {
    static const char *const LEVELS[] = {"Beginner", "Easy", "Medium", "Hard", "Expert"};
    const char *absolute = approve(RAMP "count: 10\nheading: \"Rated {level}\"\n");
    assert_has(pdf_page_text("out/book/book.pdf", json_int(manifest_maze(10), "page")), "Rated Easy");
    succeed("mazepress build book.yaml --stars relative");
    assert_string_equal(built_ids(), absolute);
    for (int i = 0; i < 10; i++)
        assert_has(pdf_page_text("out/book/book.pdf", json_int(manifest_maze(i + 1), "page")),
                   text("Rated %s", LEVELS[i / 2]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(approved_mazes_outlast_the_page_the_design_and_the_seed),
        IN_SCRATCH(another_count_is_warned_of_and_moves_no_approved_maze),
        IN_SCRATCH(only_an_avoided_id_replaces_an_approved_maze),
        IN_SCRATCH(a_maze_that_cannot_stay_is_an_error),
        IN_SCRATCH(a_number_to_avoid_is_a_reroll_unless_a_folder_has_that_name),
        IN_SCRATCH(a_list_of_pages_gives_the_same_mazes_in_each),
        IN_SCRATCH(each_page_of_a_list_is_checked_and_a_decimal_comma_makes_no_list),
        IN_SCRATCH(relative_stars_run_from_one_to_five),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
