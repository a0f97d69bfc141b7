#include "base/cancel.h"
#include "book/make.h"
#include "support/graph.h"
#include "support/ink.h"

#define BOOK "out/book/book.pdf"
#define SECTIONS                                                                                             \
    "title: Rainy Day\nseed: 1\noutputs: pdf\nmazes:\n- {section: One, size: 8, count: 2}\n- {section: "     \
    "Two, size: 9, count: 3}\n"

TEST(three_lines_give_a_book_with_answers_and_pictures) {
    Run run = build_config("algorithm: eller\nsize: 10x12\ncount: 3\n");
    assert_has(run.out, "3 mazes");
    assert_string_equal(run.err, "");
    assert_has(pdf_source(BOOK), "/Type1C");
    assert_has(pdf_page_text(BOOK, pdf_page_count(BOOK)), "Answers");
    assert_true(exists("out/book/mazes/003.svg") && exists("out/book/mazes/003-solution.png"));
    assert_int_equal(json_int(read_json("out/book/manifest.json"), "pages"), pdf_page_count(BOOK));
}

TEST(puzzles_and_answers_name_each_others_pages) {
    static const char *const LAYOUTS[] = {"", "per-page: 2\n", "per-page: 9\nanswers-per-page: 6\n",
                                          "answers: next-page\n", "dividers: no\nanswers-per-page: 1\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++) {
        build_config(text(SECTIONS "%s", LAYOUTS[i]));
        for (int number = 1; number <= 5; number++) {
            int page = json_int(manifest_maze(number), "page"),
                answer = json_int(manifest_maze(number), "answer-page");
            assert_has(pdf_page_text(BOOK, page), text("Maze %d", number));
            assert_has(pdf_page_text(BOOK, page), text("Answer on page %d", answer));
            assert_has(pdf_page_text(BOOK, page), manifest_id(number));
            assert_has(pdf_page_text(BOOK, answer), text("Maze %d", number));
            assert_has(pdf_page_text(BOOK, answer), text("page %d", page));
        }
    }
}

TEST(sections_open_on_a_right_hand_page) {
    build_config(SECTIONS);
    int divider = json_int(manifest_maze(3), "page") - 1;
    assert_int_equal(divider % 2, 1);
    assert_has(pdf_page_text(BOOK, divider), "Two");
    build_config("size: 5\ndividers: no\noutputs: pdf\nmazes: [{section: One}, {section: Two}]\n");
    assert_int_equal(json_int(manifest_maze(2), "page") % 2, 1);
    assert_has(pdf_page_text(BOOK, json_int(manifest_maze(2), "page")), "TWO");
}

TEST(margins_are_mirrored_and_puzzles_show_no_solution) {
    build_config(SECTIONS);
    g_autoptr(Ink) left = ink_read(BOOK, 4, 72), right = ink_read(BOOK, 5, 72);
    Box on_left = ink_bounds(left, is_marked), on_right = ink_bounds(right, is_marked);
    assert_near(on_left.left, 612 - on_right.right, 1.5);
    assert_true(on_right.left > on_left.left + 5);
    assert_true(box_is_empty(ink_bounds(left, is_red)));
}

TEST(answers_can_be_apart_or_absent) {
    build_config(SECTIONS "answers: separate\n");
    assert_has(pdf_page_text("out/book/answers.pdf", 1), "Maze 1");
    assert_int_equal(pdf_page_count(BOOK), json_int(manifest_maze(5), "page"));
    succeed("mazepress build book.yaml --answers none --outputs pdf,svg --out bare");
    assert_true(!exists("bare/answers.pdf") && !exists("bare/mazes/001-solution.svg"));
    assert_lacks(pdf_page_text("bare/book.pdf", 4), "Answer");
}

TEST(fine_mazes_get_fewer_answers_to_a_page) {
    build_config("outputs: pdf\nmazes: [{size: 10, count: 4}, {size: 60x75, count: 2}]\n");
    assert_int_equal(json_int(manifest_maze(1), "answer-page"), json_int(manifest_maze(4), "answer-page"));
    assert_int_not_equal(json_int(manifest_maze(5), "answer-page"),
                         json_int(manifest_maze(6), "answer-page"));
}

TEST(narrow_corridors_are_a_warning_and_then_an_error) {
    assert_has(build_config("size: 100x120\noutputs: pdf\n").err,
               "book.yaml:1:7: warning: page 3: corridors are");
    assert_config_refused("size: 330x330\n", "bad.yaml:1:7: error: page 3: the cells are too small to print");
    assert_config_refused("size: 9000x9000\n", "too small to print");
    assert_config_refused("size: 30\ncell-size: 1cm\n", "bad.yaml:2:12: error: page 3: the maze needs");
    build_config("size: 330x330\noutputs: svg\n");
}

TEST(titles_in_any_script_can_be_searched_for) {
    static const char *const TITLES[] = {"Größte Irrgärten", "Лабиринты для детей", "迷宫大全",
                                         "Mê cung kỳ diệu",  "भूलभुलैया की किताब",     "<b>& ) \\ %s {number}"};
    for (size_t i = 0; i < G_N_ELEMENTS(TITLES); i++) {
        build_config(text("title: '%s'\nsize: 3\noutputs: pdf\n", TITLES[i]));
        assert_has(pdf_page_text(BOOK, 1), TITLES[i]);
    }
}

TEST(a_long_title_stays_on_the_page) {
    g_autofree char *word = g_strnfill(90, 'W');
    build_config(
        text("title: %s and ever so many more words to follow it\npage: a6\nsize: 3\noutputs: pdf\n", word));
    g_autoptr(Ink) ink = ink_read(BOOK, 1, 72);
    assert_true(box_contains(box_grow(box_of_size(pdf_page_size(BOOK, 1)), -18), ink_bounds(ink, is_marked)));
    assert_has(pdf_page_text(BOOK, 1), "follow");
}

TEST(a_missing_font_or_glyph_is_reported) {
    assert_config_refused("font: No Such Family\n",
                          "bad.yaml:1:7: error: the font \"No Such Family\" is not installed");
    assert_config_refused("font: missing.ttf\n", "cannot read \"missing.ttf\"");
    assert_config_refused("title: \"A \\U0010FFF0\"\n", "U+10FFF0");
}

enum { LONG_BOOK = 2000 };

/* The context counts down the times that it says no. */
static bool is_cancelled_at_zero(void *context) {
    int *left = context;
    (*left)--;
    return *left < 0;
}

TEST(a_cancelled_book_is_dropped_without_a_report) {
    int left = 0;
    Host host = mazepress_system_host();
    host.context = &left;
    host.is_cancelled = is_cancelled_at_zero;
    g_auto(Report) report = {0};
    BookSpec spec = {.page = {612, 792}, .per_page = 1, .answers_per_page = 1};
    Fonts *fonts = fonts_new(&host);
    Typesetter *typesetter = typesetter_new(fonts, "en");
    g_autoptr(Words) words = words_load("en", NULL, &report);
    g_autoptr(GPtrArray) files = template_open(&host, NULL, &report);
    g_autoptr(Template) template = template_read(files, NULL, words, typesetter, (PictureLoader){0}, &report);
    g_autoptr(Printer) printer = printer_load(&host, NULL, NULL, BINDING_PAPERBACK, spec.page, &report);
    Design design = {template, printer, words, typesetter};
    g_autoptr(Maze) maze = make_maze(recipe_of(BACKTRACKER, 5, 5, 1));
    g_autofree Puzzle *puzzles = g_new0(Puzzle, LONG_BOOK);
    for (int i = 0; i < LONG_BOOK; i++)
        puzzles[i].maze = maze;

    /* Before the first page, among the puzzles, and among the answers. */
    static const int MOMENTS[] = {0, LONG_BOOK / 2, LONG_BOOK * 3 / 2};
    for (size_t i = 0; i < G_N_ELEMENTS(MOMENTS); i++) {
        left = MOMENTS[i];
        cancel_watch(&host);
        g_autoptr(Book) book = book_new(&spec, &design, puzzles, LONG_BOOK, &report);
        cancel_watch(NULL);
        assert_null(book);
    }
    g_autoptr(Book) book = book_new(&spec, &design, puzzles, LONG_BOOK, &report);
    assert_int_equal(book->places[LONG_BOOK - 1].answer_page, 2 * LONG_BOOK);
    assert_int_equal(report_count(&report), 0);
    typesetter_free(typesetter);
    fonts_free(fonts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(three_lines_give_a_book_with_answers_and_pictures),
        IN_SCRATCH(puzzles_and_answers_name_each_others_pages),
        IN_SCRATCH(sections_open_on_a_right_hand_page),
        IN_SCRATCH(margins_are_mirrored_and_puzzles_show_no_solution),
        IN_SCRATCH(answers_can_be_apart_or_absent),
        IN_SCRATCH(fine_mazes_get_fewer_answers_to_a_page),
        IN_SCRATCH(narrow_corridors_are_a_warning_and_then_an_error),
        IN_SCRATCH(titles_in_any_script_can_be_searched_for),
        IN_SCRATCH(a_long_title_stays_on_the_page),
        IN_SCRATCH(a_missing_font_or_glyph_is_reported),
        IN_SCRATCH(a_cancelled_book_is_dropped_without_a_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
