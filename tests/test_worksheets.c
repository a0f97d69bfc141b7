#include "support/ink.h"

#define BOOK "out/book/book.pdf"

TEST(one_command_gives_a_sheet_that_is_safe_to_photocopy) {
    static const char *const FLAGS[] = {"", "--page a4 --per-page 2", "--per-page 4 --solution",
                                        "--page a4 --per-page 6 --lesson multiples"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        succeed("mazepress maze --template worksheet --difficulty easy %s -o sheet.pdf", FLAGS[i]);
        g_autoptr(Ink) ink = ink_read("sheet.pdf", 1, 72);
        assert_true(box_is_empty(ink_bounds(ink, is_colored)));
        assert_true(box_contains(box_grow(box_of_size(pdf_page_size("sheet.pdf", 1)), -12.7 * MM),
                                 ink_bounds(ink, is_marked)));
        g_auto(GStrv) pieces = g_strsplit(pdf_page_text("sheet.pdf", 1), "Name", -1);
        assert_int_equal(g_strv_length(pieces) - 1, i ? 2 * i : 1);
        assert_int_equal(pdf_page_count("sheet.pdf"), 1);
    }
}

/* Each page is known by its heading, and placed by which half of the side that is on. */
static void assert_side(int side, int left, int right) {
    const char *halves = "";
    for (int half = 0; half < 2; half++)
        halves = text("%s%s", halves,
                      succeed("pdftotext -f %d -l %d -x %d -y 0 -W 396 -H 612 " BOOK
                              " - | { grep -o 'Maze [0-9]*' || echo Maze 0; }",
                              side, side, 396 * half)
                          .out);
    assert_string_equal(halves, text("Maze %d\nMaze %d\n", left, right));
}

TEST(a_booklets_pages_pair_for_folding) {
    build_config("booklet: yes\ncount: 8\nsize: 5\nfront-matter: none\nanswers: none\noutputs: pdf\n");
    assert_int_equal(pdf_page_count(BOOK), 4);
    assert_near(pdf_page_size(BOOK, 1).width, 11 * INCH, 0.01);
    static const int PAIRS[][2] = {{8, 1}, {2, 7}, {6, 3}, {4, 5}};
    for (int side = 1; side <= 4; side++)
        assert_side(side, PAIRS[side - 1][0], PAIRS[side - 1][1]);
    assert_int_equal(json_int(manifest_maze(7), "page"), 2);
    succeed("mazepress build book.yaml --count 5 --flip long-edge");
    assert_side(1, 0, 1);
    assert_side(2, 0, 2);
    assert_side(4, 5, 4);
    succeed("mazepress build book.yaml --page a5");
    assert_near(pdf_page_size(BOOK, 1).width, 296 * MM, 0.01);
    assert_config_refused("booklet: yes\nprinter: kdp\n", "folding at home");
}

TEST(each_pupil_has_a_booklet_of_their_own) {
    write_file("class.csv", "Ada\nBao\n");
    build_config("roster: class.csv\nbooklet: yes\ncount: 3\nsize: 5\nfront-matter: title\noutputs: pdf\n");
    assert_int_equal(pdf_page_count(BOOK), 8);
    for (int side = 1; side <= 8; side++)
        assert_lacks(pdf_page_text(BOOK, side), side <= 4 ? "Bao" : "Ada");
    assert_has(pdf_page_text(BOOK, json_int(manifest_maze(4), "page")), manifest_id(4));
    assert_has(pdf_page_text("out/book/answers.pdf", json_int(manifest_maze(4), "answer-page")), "Bao");
    succeed("mazepress build book.yaml --pupil Bao");
    assert_string_equal(pdf_page_text("out/book/pupils/Bao.pdf", 3), pdf_page_text(BOOK, 7));
}

TEST(a_size_that_is_chosen_takes_a_pencil) {
    static const char *const FLAGS[] = {
        "--template worksheet --per-page 6", "--template worksheet --per-page 9 --page a4",
        "--page 6x9in --grid voronoi --difficulty hard", "--page 6x9in --grid circle --difficulty hard",
        "--page a6 --grid hex"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        assert_lacks(succeed("mazepress maze --seed 1 %s -o sheet.pdf", FLAGS[i]).err, "warning");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(one_command_gives_a_sheet_that_is_safe_to_photocopy),
        IN_SCRATCH(a_booklets_pages_pair_for_folding),
        IN_SCRATCH(each_pupil_has_a_booklet_of_their_own),
        IN_SCRATCH(a_size_that_is_chosen_takes_a_pencil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
