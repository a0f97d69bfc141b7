#include "base/assets.h"
#include "support/ink.h"
#include "words/words.h"

#define BOOK "out/book/book.pdf"
#define BASE "seed: 1\nsize: 6\noutputs: pdf\n"

TEST(a_copied_template_gives_the_same_book_until_it_is_edited) {
    write_file("book.yaml", BASE);
    succeed("for t in $(mazepress list templates | cut -d' ' -f1); do mazepress init --template $t && "
            "mazepress build book.yaml --template $t --out a &&"
            " mazepress build book.yaml --template $t-template.yaml --out b && cmp a/book.pdf b/book.pdf || "
            "exit; done");
    succeed("sed -i 's/{answer-on-page}/Peek at {answer-page} {{sic}}/' classic-template.yaml && mazepress "
            "build book.yaml --template classic-template.yaml");
    assert_has(pdf_page_text(BOOK, 3), "Peek at 5 {sic}");
}

TEST(a_templates_faults_are_told_like_a_configs) {
    static const char *const CASES[][2] = {
        {"stlyes: {}\n", "own.yaml:2:1: error: unknown key \"stlyes\""},
        {"styles: {title: {size: big}}\n", "own.yaml:2:24: error"},
        {"parts: {divider: [{text: x, style: titel}]}\n", "did you mean \"title\""},
        {"parts: {divider: [{text: '{nope}'}]}\n", "unknown placeholder {nope}"},
        {"parts: {divider: [{text: x, rule: 1pt}]}\n", "more than one element"},
        {"parts: {divider: [{text: x, valign: top}]}\n", "only the elements of a stack"},
        {"parts: {divider: [{text: x, opacity: 50}]}\n", "opacity"},
        {"parts: {divider: [{stack: x}]}\n", "expected a list of elements"},
        {"parts: {divider: [{part: divider}]}\n", "include itself"},
        {"parts: {puzzle-page: [{text: x}]}\n", "must have one \"show: maze\""},
        {"parts: {puzle-page: [{show: maze}]}\n", "did you mean \"puzzle-page\""},
        {"fonts: {text: Nonesuch}\n", "is not installed"},
        {"defaults: {markers: flags}\n", "unknown markers"},
        {"colors: {a: red, a: blue}\n", "given twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("own.yaml", text("based-on: classic\n%s", CASES[i][0]));
        assert_config_refused(BASE "template: own.yaml\n", CASES[i][1]);
    }
    write_file("own.yaml", "based-on: own.yaml\n");
    assert_config_refused(BASE "template: own.yaml\n", "based on itself");
}

TEST(a_font_is_named_by_family_or_by_file) {
    write_file("book.yaml", BASE);
    succeed("mazepress build book.yaml --out usual && mazepress build book.yaml --font Andika --out family "
            "&& ! cmp -s usual/book.pdf family/book.pdf");
    /* Renamed inside, so that it is certainly not a font that the machine has. */
    succeed("perl -0777 -pe 's/Andika/Zndika/g; s/A\\0n\\0d\\0i\\0k/Z\\0n\\0d\\0i\\0k/g' \"$(fc-match -f "
            "'%%{file}' Andika)\" > own.ttf");
    succeed("mazepress build book.yaml --font own.ttf --out file && ! cmp -s usual/book.pdf file/book.pdf");
    assert_has(pdf_page_text("file/book.pdf", 3), "Maze 1");
}

TEST(matter_comes_in_the_order_given_and_the_contents_are_true) {
    build_config(
        BASE "author: A. Nobody\nyear: 2031\nisbn: 978-0-306-40615-7\n"
             "front-matter: [title, copyright, belongs-to, how-to-play, contents, {heading: Preface, text: "
             "'Hello {title}', picture: bee}]\n"
             "back-matter: [closing, certificate]\nmazes: [{section: Alpha, count: 2}, {section: Beta}]\n");
    static const char *const PAGES[] = {"Mazes",    "© 2031 A. Nobody", "belongs to", "How to Play",
                                        "Contents", "Hello {title}",    "Alpha"};
    for (int page = 1; page <= 7; page++)
        assert_has(pdf_page_text(BOOK, page), PAGES[page - 1]);
    assert_has(pdf_page_text(BOOK, 2), "ISBN 978-0-306-40615-7");
    assert_has(pdf_page_text(BOOK, 5), text("Beta%d", json_int(manifest_maze(3), "page") - 1));
    assert_has(pdf_page_text(BOOK, pdf_page_count(BOOK)), "Certificate");
    assert_config_refused("isbn: 978-0-306-40615-8\n", "mistyped");
    assert_config_refused("front-matter: [titel]\n", "did you mean \"title\"");
}

TEST(a_long_list_of_contents_runs_on) {
    const char *config = BASE "front-matter: contents\nmazes:\n";
    for (int i = 1; i <= 30; i++)
        config = text("%s- section: S%d\n", config, i);
    build_config(config);
    assert_has(pdf_page_text(BOOK, 3), "S30");
    assert_has(pdf_page_text(BOOK, 3), text("S30%d", json_int(manifest_maze(30), "page") - 1));
}

TEST(single_sided_leaves_each_puzzles_back_blank) {
    build_config(BASE "single-sided: yes\ncount: 3\nsection: One\n");
    for (int number = 1; number <= 3; number++) {
        int page = json_int(manifest_maze(number), "page");
        assert_int_equal(page % 2, 1);
        assert_string_equal(pdf_page_text(BOOK, page + 1), "");
    }
}

TEST(every_language_has_every_label) {
    g_auto(Report) report = {0};
    g_autoptr(Document) english = document_asset("templates/languages/en.yaml", &report);
    int count = 0;
    for (; asset_name("templates/languages", count); count++) {
        g_autoptr(Document) other = document_asset(
            text("templates/languages/%s.yaml", asset_name("templates/languages", count)), &report);
        assert_int_equal(node_count(other->root), node_count(english->root));
        for (guint i = 0; i < node_count(english->root); i++) {
            const Node *label = node_get(other->root, node_key(english->root, i)->text);
            assert_true(label && label->text && !label->cut_by_hash && words_check(NULL, label, &report));
        }
    }
    assert_int_equal(count, 8);
}

TEST(the_language_sets_the_words_and_a_label_overrides_it) {
    static const char *const CASES[][2] = {{"de", "Lösung auf Seite"}, {"French", "Solution page"},
                                           {"Español", "Solución"},    {"pt-BR", "Solução"},
                                           {"ru", "Ответ на"},         {"zh", "答案见第"},
                                           {"vi", "Đáp án ở trang"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        build_config(text(BASE "language: %s\nfront-matter: [title, copyright]\nback-matter: [how-to-play, "
                               "certificate]\ncover: yes\n",
                          CASES[i][0]));
        assert_has(pdf_page_text(BOOK, 3), CASES[i][1]);
        assert_lacks(pdf_page_text(BOOK, 3), "Maze");
    }
    build_config(BASE
                 "language: de\nmarkers: labels\nlabels: {start: Los!, numbered-maze: 'Nr. {number}'}\n");
    assert_has(pdf_page_text(BOOK, 3), "Los!");
    assert_has(pdf_page_text(BOOK, 3), "Nr. 1");
}

TEST(a_templates_defaults_count_as_chosen) {
    write_file("mine.yaml",
               "based-on: worksheet\ndefaults: {lesson: counting, step: 7, from: 100, answers: none}\n");
    write_file("class.csv", "Ada\n");
    build_config("template: mine.yaml\nroster: class.csv\noutputs: pdf\n");
    assert_has(pdf_page_text("out/book/book.pdf", 1), "by 7 from 100");
    assert_false(exists("out/book/answers.pdf"));
}

TEST(text_without_a_colour_is_not_printed) {
    write_file("mine.yaml", "based-on: classic\nparts: {puzzle-page: [{text: Unseen, color: none}, {text: "
                            "Seen}, {show: maze}]}\n");
    succeed("mazepress maze --template mine.yaml -o m.pdf");
    assert_has(pdf_page_text("m.pdf", 1), "Seen");
    assert_lacks(pdf_page_text("m.pdf", 1), "Unseen");
}

/* A letter page with margins of an inch, whose `puzzle-page` is this. A pixel is a point. */
static Ink *draw_puzzle_page(const char *part, const char *flags, const char *file) {
    write_file("mine.yaml", text("based-on: classic\npage: {top: 1in, bottom: 1in, inner: 1in, outer: 1in}\n"
                                 "parts: {puzzle-page: %s}\n",
                                 part));
    succeed("mazepress maze --seed 1 --markers none --template mine.yaml %s -o %s", flags, file);
    return ink_read(file, 1, 72);
}

static bool is_black(int red, int green, int blue) {
    return red + green + blue < 100;
}

static void assert_same_box(Box box, Box wanted, double tolerance) {
    assert_near(box.left, wanted.left, tolerance);
    assert_near(box.top, wanted.top, tolerance);
    assert_near(box.right, wanted.right, tolerance);
    assert_near(box.bottom, wanted.bottom, tolerance);
}

TEST(a_stack_places_an_element_in_any_corner_or_the_middle) {
    static const struct {
        const char *keys;
        Box wanted;
    } CASES[] = {
        {"hug: yes", {286, 376, 326, 416}},
        {"hug: yes, align: left, valign: top", {72, 72, 112, 112}},
        {"hug: yes, align: right, valign: bottom", {500, 680, 540, 720}},
        {"across: 0.25, down: 0.75", {179, 528, 219, 568}},
        {"hug: yes, turn: 45", {277.7, 367.7, 334.3, 424.3}},
        {"valign: bottom", {72, 680, 540, 720}},
        {"width: 0.5, align: right, grow: 1", {306, 72, 540, 720}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *part = text("[{stack: [{show: maze}, {space: 40pt, fill: red, %s}]}]", CASES[i].keys);
        g_autoptr(Ink) ink = draw_puzzle_page(part, "--size 6", "m.pdf");
        assert_same_box(ink_bounds(ink, is_red), CASES[i].wanted, 1.5);
    }
}

static void write_squares(void) {
    for (const char *const *color = (const char *[]){"red", "blue", NULL}; *color; color++)
        write_file(text("%s.svg", *color), text("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                                "<path d='M0 0H9V9H0Z' fill='%s'/></svg>",
                                                *color));
}

TEST(a_picture_stands_anywhere_or_fills_tiles_or_frames_its_box) {
    static const struct {
        const char *keys;
        Box wanted;
        int copies;
    } CASES[] = {
        {"height: 1in, across: 1, down: 0.5", {468, 360, 540, 432}, 1},
        {"width: 0.5, across: 0, down: 1", {72, 486, 306, 720}, 1},
        {"fit: crop", {72, 72, 540, 720}, 1},
        {"fit: crop, bleed: true", {0, 0, 612, 792}, 1},
        {"fit: tile, cell: 1.5in", {89.5, 85, 522.5, 707}, 24},
        {"fit: frame, cell: 1.5in", {89.5, 85, 522.5, 707}, 16},
    };
    write_squares();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *part =
            text("[{stack: [{show: maze}, {show: picture, image: red.svg, %s}]}]", CASES[i].keys);
        g_autoptr(Ink) ink = draw_puzzle_page(part, "--size 6", "m.pdf");
        assert_same_box(ink_bounds(ink, is_red), CASES[i].wanted, 2);
        assert_int_equal(ink_patches(ink, is_red, 8, NULL), CASES[i].copies);
    }
}

static Box red_on_page(int page) {
    g_autoptr(Ink) ink = ink_read(BOOK, page, 16);
    return ink_bounds(ink, is_red);
}

TEST(a_background_reaches_as_far_as_the_printer_allows) {
    static const char *const CONFIG = "seed: 1\nsize: 5\ncount: 24\noutputs: pdf\ntemplate: mine.yaml\n";
    static const char *const KDP = "printer: kdp\npaper-stock: premium-color\n";
    write_squares();
    write_file("mine.yaml",
               "based-on: classic\nparts: {page-background: {space: 0, fill: [red, white], bleed: true}}\n");
    build_config(CONFIG);
    assert_near(box_width(red_on_page(1)), 8.5 * 16, 1);
    assert_between(red_on_page(1).bottom, 16, 10 * 16); /* it has faded by then */

    write_file("mine.yaml",
               "based-on: classic\nparts:\n"
               "  page-background: {show: picture, image: [red.svg, blue.svg], fit: crop, bleed: true}\n");
    assert_int_equal(build_config(text("%s%s", CONFIG, KDP)).status, 0);
    assert_same_box(red_on_page(1), (Box){0.4 * 16, 0.28 * 16, 8.22 * 16, 10.72 * 16}, 1.5);
    assert_true(box_is_empty(red_on_page(2)));
    assert_int_equal(build_config(text("%s%sbleed: true\n", CONFIG, KDP)).status, 0);
    assert_same_box(red_on_page(3), (Box){0, 0, 8.625 * 16, 11.25 * 16}, 1.5);
}

TEST(what_is_stacked_on_a_maze_takes_no_room_from_it) {
    g_autoptr(Ink) alone = draw_puzzle_page("{hug: yes, column: [{show: maze}]}", "--size 5x12", "a.pdf");
    g_autoptr(Ink) stacked = draw_puzzle_page("{hug: yes, column: [{stack: [{space: 8in}, {show: maze}]}]}",
                                              "--size 5x12", "b.pdf");
    assert_true(box_height(ink_bounds(alone, is_dark)) > 600);
    assert_same_box(ink_bounds(stacked, is_dark), ink_bounds(alone, is_dark), 0);
}

TEST(a_hugging_stack_shrinks_to_its_maze_whatever_else_it_shows) {
    static const char *const SIZES[] = {"--size 5x12", "--size 12x5"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_autoptr(Ink) ink =
            draw_puzzle_page("{hug: yes, fill: red, stack: [{show: pattern, color: red},"
                             " {show: maze, padding: 30pt, fill: white, border: 2pt, color: red}]}",
                             SIZES[i], "m.pdf");
        /* A maze keeps a little room outside its gates, for the ends of its solution. */
        assert_same_box(ink_bounds(ink, is_black), box_grow(ink_bounds(ink, is_red), -40), 9);
    }
}

TEST(a_stack_too_tall_for_its_page_is_refused) {
    write_file("mine.yaml", "based-on: classic\n"
                            "parts: {puzzle-page: {stack: [{show: maze}, {space: 10in, padding: 3in}]}}\n");
    assert_refused("mazepress maze --template mine.yaml --page 22x1.6in -o m.pdf", "does not fit");
}

TEST(a_later_element_hides_earlier_text) {
    const char *words = "{text: Hidden, style: title, color: red}";
    const char *panel = "{space: 2in, fill: white}";
    g_autoptr(Ink) over =
        draw_puzzle_page(text("{stack: [{show: maze}, %s, %s]}", panel, words), "--size 6", "a.pdf");
    g_autoptr(Ink) under =
        draw_puzzle_page(text("{stack: [{show: maze}, %s, %s]}", words, panel), "--size 6", "b.pdf");
    assert_false(box_is_empty(ink_bounds(over, is_red)));
    assert_true(box_is_empty(ink_bounds(under, is_red)));
}

static bool is_half_red(int red, int green, int blue) {
    return red > 250 && abs(green - 128) < 4 && abs(blue - 128) < 4;
}

TEST(opacity_fades_an_element_as_a_whole) {
    g_autoptr(Ink) ink = draw_puzzle_page(
        "[{opacity: 0.5, stack: [{space: 1in, fill: blue}, {space: 1in, fill: '#ff0000'}]}, {show: maze}]",
        "--size 6", "m.pdf");
    assert_same_box(ink_bounds(ink, is_half_red), (Box){72, 72, 540, 144}, 1.5);
}

TEST(what_is_under_a_faded_element_shows_through) {
    g_autoptr(Ink) ink = draw_puzzle_page("[{stack: [{space: 1in, fill: '#ff0000'}, {space: 1in, fill: "
                                          "white, opacity: 0.5, hug: yes}]}, {show: maze}]",
                                          "--size 6", "m.pdf");
    assert_same_box(ink_bounds(ink, is_half_red), (Box){270, 72, 342, 144}, 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_copied_template_gives_the_same_book_until_it_is_edited),
        IN_SCRATCH(a_templates_faults_are_told_like_a_configs),
        IN_SCRATCH(a_font_is_named_by_family_or_by_file),
        IN_SCRATCH(matter_comes_in_the_order_given_and_the_contents_are_true),
        IN_SCRATCH(a_long_list_of_contents_runs_on),
        IN_SCRATCH(single_sided_leaves_each_puzzles_back_blank),
        IN_SCRATCH(every_language_has_every_label),
        IN_SCRATCH(the_language_sets_the_words_and_a_label_overrides_it),
        IN_SCRATCH(a_templates_defaults_count_as_chosen),
        IN_SCRATCH(text_without_a_colour_is_not_printed),
        IN_SCRATCH(a_stack_places_an_element_in_any_corner_or_the_middle),
        IN_SCRATCH(a_picture_stands_anywhere_or_fills_tiles_or_frames_its_box),
        IN_SCRATCH(a_background_reaches_as_far_as_the_printer_allows),
        IN_SCRATCH(what_is_stacked_on_a_maze_takes_no_room_from_it),
        IN_SCRATCH(a_hugging_stack_shrinks_to_its_maze_whatever_else_it_shows),
        IN_SCRATCH(a_stack_too_tall_for_its_page_is_refused),
        IN_SCRATCH(a_later_element_hides_earlier_text),
        IN_SCRATCH(opacity_fades_an_element_as_a_whole),
        IN_SCRATCH(what_is_under_a_faded_element_shows_through),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
