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
    write_file("class.csv", "Name\nA/B Example\nA:B Example\nA_B Example (2)\nJo Sample\nJO SAMPLE\n");
    build_config("roster: class.csv\nsize: 5\noutputs: pdf\n");
    succeed("tail -n +2 class.csv | while read -r name; do mazepress build book.yaml --pupil \"$name\" || "
            "exit; done");
    assert_string_equal(
        succeed("LC_ALL=C ls out/book/pupils").out,
        "A_B Example (2).pdf\nA_B Example (3).pdf\nA_B Example.pdf\nJO SAMPLE (2).pdf\nJo Sample.pdf\n");
    assert_has(succeed("pdftotext 'out/book/pupils/A_B Example (3).pdf' -").out, manifest_id(2));
    assert_has(succeed("pdftotext 'out/book/pupils/JO SAMPLE (2).pdf' -").out, manifest_id(5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(one_maze_is_not_written_over_its_shape_by_any_name),
        IN_SCRATCH(a_build_does_not_replace_its_art_or_an_earlier_volume),
        IN_SCRATCH(an_input_is_not_removed_as_a_leftover),
        IN_SCRATCH(pupils_whose_names_make_one_file_name_get_a_file_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
