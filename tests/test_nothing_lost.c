#include "support/program.h"

#define LOGO                                                                                                 \
    "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><circle cx='45' cy='45' r='44'/></svg>"

static void assert_refused_and_kept(const char *command) {
    const char *before = folder_digest(".");
    assert_refused(command, "would be written over");
    assert_string_equal(folder_digest("."), before);
}

TEST(one_maze_is_not_written_over_its_shape_by_any_name) {
    write_file("logo.svg", LOGO);
    succeed("ln -s logo.svg link.svg && ln logo.svg twin.svg");
    assert_refused_and_kept("mazepress maze --shape logo.svg -o other.png -o logo.svg");
    assert_refused_and_kept("mazepress maze --start-image logo.svg -o ./link.svg");
    assert_refused_and_kept("HOME=$PWD mazepress maze --picture '~/logo.svg' -o twin.svg");
    succeed("mazepress maze --shape logo.svg -o maze.svg && mazepress maze --shape logo.svg -o maze.svg");
}

TEST(a_build_does_not_replace_its_art_or_an_earlier_volume) {
    succeed("mazepress maze --size 5 -o cover.png");
    write_file("book.yaml", "size: 5\ncover-art: cover.png\noutputs: [pdf, preview]\n");
    assert_refused_and_kept("mazepress build book.yaml --out .");
    assert_refused_and_kept("mazepress check book.yaml --out .");
    succeed("mazepress build book.yaml --out one");
    assert_refused_and_kept("mazepress build book.yaml --avoid one/manifest.json --out one");
    succeed("mazepress build book.yaml --out one");
}

TEST(an_input_is_not_removed_as_a_leftover) {
    build_config("seed: 1\nsize: 5\ncount: 2\noutputs: png\ndpi: 100\n");
    build_config("seed: 2\nsize: 5\noutputs: svg\nstart-image: out/book/mazes/002.png\n");
    assert_true(exists("out/book/mazes/002.png"));
    assert_false(exists("out/book/mazes/001.png"));
}

TEST(pupils_whose_names_make_one_file_name_get_a_file_each) {
    write_file("class.csv", "Name\nAl/Bo Example\nAl:Bo Example\nAl_Bo Example (2)\nJo Sample\nJO SAMPLE\n");
    build_config("roster: class.csv\nsize: 5\noutputs: pdf\n");
    succeed("tail -n +2 class.csv | while read -r name; do mazepress build book.yaml --pupil \"$name\" || "
            "exit; done");
    assert_string_equal(succeed("LC_ALL=C ls out/book/pupils").out,
                        "Al_Bo Example (2).pdf\nAl_Bo Example (3).pdf\nAl_Bo Example.pdf\nJO SAMPLE "
                        "(2).pdf\nJo Sample.pdf\n");
    assert_has(succeed("pdftotext 'out/book/pupils/Al_Bo Example (3).pdf' -").out, manifest_id(2));
    assert_has(succeed("pdftotext 'out/book/pupils/JO SAMPLE (2).pdf' -").out, manifest_id(5));
}

TEST(a_namesake_does_not_take_the_number_in_another_pupils_name) {
    write_file("class.csv", "Name\nJo Ek\nJo Ek\nJo Ek (2)\n");
    assert_has(build_config("roster: class.csv\nsize: 5\noutputs: pdf\n").out, "reprinted as \"Jo Ek (3)\"");
    succeed("mazepress build book.yaml --pupil 'Jo Ek (2)' && mazepress build book.yaml --pupil 'jo ek (3)'");
    assert_has(succeed("pdftotext 'out/book/pupils/Jo Ek (2).pdf' -").out, manifest_id(3));
    assert_has(succeed("pdftotext 'out/book/pupils/Jo Ek (3).pdf' -").out, manifest_id(2));
}

TEST(one_maze_tells_of_the_rows_that_it_skipped) {
    write_file("quiz.csv", "Week 3 quiz\nQuestion,Answer\n1+1,2\n2+2,4\n3+3,6\n4+4,8\n");
    Run run = succeed("mazepress maze --lesson questions --questions quiz.csv --format svg");
    assert_has(run.err, "Week 3 quiz");
    assert_true(g_str_has_prefix(run.out, "<"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(one_maze_is_not_written_over_its_shape_by_any_name),
        IN_SCRATCH(a_build_does_not_replace_its_art_or_an_earlier_volume),
        IN_SCRATCH(an_input_is_not_removed_as_a_leftover),
        IN_SCRATCH(pupils_whose_names_make_one_file_name_get_a_file_each),
        IN_SCRATCH(a_namesake_does_not_take_the_number_in_another_pupils_name),
        IN_SCRATCH(one_maze_tells_of_the_rows_that_it_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
