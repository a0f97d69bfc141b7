#include "support/program.h"

#include "support/ink.h"

#define BARE "seed: 1\noutputs: pdf\nfront-matter: none\nanswers: none\n"
#define BOOK "out/book/book.pdf"
#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

static const char *const TEMPLATES[] = {"classic", "kids", "minimal", "worksheet", "large-print"};

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST(chosen_sizes_earn_no_warning) {
    static const char *const PAGES[] = {"letter", "a4", "6x9in", "a5"};
    static const char *const GRIDS[] = {"square", "hex",      "triangle", "circle", "octagon",
                                        "brick",  "pentagon", "voronoi",  "block"};
    static const char *const PUZZLES[] = {"", "difficulty: beginner\n"};
    static const int PER_PAGE[] = {1, 2, 4, 6};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 40; round++) {
        const char *template = PICK(random, TEMPLATES);
        const char *page = PICK(random, PAGES);
        const char *grid = PICK(random, GRIDS);
        const char *puzzle = PICK(random, PUZZLES);
        int per_page = PICK(random, PER_PAGE);
        if (strcmp(template, "large-print") == 0) /* where a few cells may be too many for part of a page */
            per_page = 1;
        const char *config = text("edition: 2\n" BARE "template: %s\npage: %s\ngrid: %s\nper-page: %d\n%s",
                                  template, page, grid, per_page, puzzle);
        Run run = build_config(config);
        assert_that(!*run.err, "%s\n%s", config, run.err);
    }
}

TEST(a_level_is_met_within_the_room) {
    const char *config = BARE "page: 6x9in\nper-page: 6\ndifficulty: hard\n";
    assert_has(build_config(config).err, "corridors are");
    assert_string_equal(build_config(text("edition: 2\n%s", config)).err, "");
    assert_true(json_at(manifest_maze(1), "score")->valuedouble >= 240);
}

TEST(a_level_that_cannot_fit_says_what_to_change) {
    const char *config = "edition: 2\n" BARE "page: 6x9in\ngrid: hex\ndifficulty: hard\n";
    Run run = build_config(text("%sper-page: 6\n", config));
    assert_has(run.err, "use a lower per-page, a lower difficulty, grid: square, or a larger page");
    assert_string_equal(build_config(config).err, "");
}

TEST(lessons_shrink_to_keep_their_labels_legible) {
    static const char *const LESSONS[] = {"multiples\nstep: 7", "counting", "questions",
                                          "message\ntext: Hello"};
    for (size_t i = 0; i < G_N_ELEMENTS(LESSONS); i++) {
        const char *config = text("edition: 2\n" BARE "lesson: %s\n", LESSONS[i]);
        assert_string_equal(build_config(text("%stemplate: kids\npage: a5\n", config)).err, "");
        assert_string_equal(build_config(text("%stemplate: large-print\n", config)).err, "");
    }
}

TEST(four_boards_of_sums_are_legible_on_a4) {
    const char *config = "edition: 2\n" BARE "lesson: questions\npage: a4\nper-page: 4\ncount: 4\n";
    assert_string_equal(build_config(text("%stemplate: kids\n", config)).err, "");
}

TEST(restyling_leaves_fitted_mazes_as_they_are) {
    const char *config = "edition: 2\n" BARE "per-page: 6\npage: 6x9in\n";
    build_config(config);
    const char *id = manifest_id(1);
    build_config(text("%stemplate: worksheet\nstyle: tube\nstart-image: bee\n", config));
    assert_string_equal(manifest_id(1), id);
}

TEST(least_corridor_bounds_sizes_and_sets_the_warning_in_either_edition) {
    for (int edition = 1; edition <= 2; edition++) {
        const char *config = text("edition: %d\n" BARE "least-corridor: 12mm\n", edition);
        assert_string_equal(build_config(config).err, "");
        assert_has(build_config(text("%ssize: 20\n", config)).err, "least-corridor is 12 mm");
    }
}

TEST(large_print_has_wide_corridors_from_edition_2_on) {
    write_file("mine.yaml", "based-on: large-print\n");
    const char *config = BARE "template: mine.yaml\nsize: 30\n";
    assert_string_equal(build_config(config).err, "");
    assert_has(build_config(text("edition: 2\n%s", config)).err, "least-corridor is 6 mm");
    assert_string_equal(build_config(text("edition: 2\nleast-corridor: 4mm\n%s", config)).err, "");
}

TEST(pictures_and_instructions_give_way_to_the_puzzle) {
    build_config(BARE "template: kids\npage: trade\nper-page: 4\ncount: 4\nlesson: questions\n");
    assert_int_equal(count_of(pdf_page_text(BOOK, 1), "Answer the question"), 1);

    build_config(BARE "template: kids\npage: trade\nper-page: 4\nsize: 8\nwall-color: red\n");
    g_autoptr(Ink) ink = ink_read(BOOK, 1, 72);
    Box walls;
    ink_patches(ink, is_red, 40, &walls);
    assert_true(box_height(walls) > 150);
}

TEST(pieces_to_be_cut_apart_keep_their_own_instruction_if_they_have_room) {
    build_config(BARE "template: worksheet\nper-page: 4\ncount: 4\nsize: 8\n");
    assert_int_equal(count_of(pdf_page_text(BOOK, 1), "Draw a line"), 4);
    build_config(BARE "template: worksheet\nper-page: 9\ncount: 9\nsize: 8\n");
    assert_int_equal(count_of(pdf_page_text(BOOK, 1), "Draw a line"), 1);
}

TEST(small_type_is_a_warning_by_its_reader) {
    const char *tiles = BARE "lesson: multiples\nstep: 3\nsize: 14\n";
    assert_string_equal(build_config(tiles).err, "");
    assert_has(build_config(text("%stemplate: large-print\n", tiles)).err, "under 16 pt");
    assert_has(build_config(text("%sper-page: 4\n", tiles)).err, "under 10 pt");
    write_file("mine.yaml", "based-on: large-print\nstyles: {heading: {size: 12pt}}\n");
    assert_has(build_config(BARE "template: mine.yaml\n").err, "type of 12.0 pt, and its reader needs 16 pt");
}

/* The height of the first word that is just this one. */
static double type_height(int page, const char *word) {
    const char *awk = "awk -F'\"' '{print $8 - $4; exit}'";
    Run run = succeed("pdftotext -bbox -f %d -l %d " BOOK " - | grep '>%s<' | %s", page, page, word, awk);
    return g_ascii_strtod(run.out, NULL);
}

TEST(a_large_print_pupils_labels_are_no_smaller_than_a_classmates) {
    write_file("class.csv", "Name,Large print\nPupil One,no\nPupil Two,yes\n");
    build_config(BARE "roster: class.csv\npage: a5\nlesson: alphabet\n");
    assert_true(type_height(1, "M") > 0);
    assert_true(type_height(2, "M") >= type_height(1, "M") - 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(chosen_sizes_earn_no_warning),
        IN_SCRATCH(a_level_is_met_within_the_room),
        IN_SCRATCH(a_level_that_cannot_fit_says_what_to_change),
        IN_SCRATCH(lessons_shrink_to_keep_their_labels_legible),
        IN_SCRATCH(four_boards_of_sums_are_legible_on_a4),
        IN_SCRATCH(restyling_leaves_fitted_mazes_as_they_are),
        IN_SCRATCH(least_corridor_bounds_sizes_and_sets_the_warning_in_either_edition),
        IN_SCRATCH(large_print_has_wide_corridors_from_edition_2_on),
        IN_SCRATCH(pictures_and_instructions_give_way_to_the_puzzle),
        IN_SCRATCH(pieces_to_be_cut_apart_keep_their_own_instruction_if_they_have_room),
        IN_SCRATCH(small_type_is_a_warning_by_its_reader),
        IN_SCRATCH(a_large_print_pupils_labels_are_no_smaller_than_a_classmates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
