#include "support/ink.h"

#define BOOK "out/book/book.pdf"
#define COVER "out/book/cover.pdf"
#define BASE "seed: 1\nsize: 9x11\noutputs: pdf\n"
#define KDP BASE "printer: kdp\ncount: 20\n"
/* With no title page and no answers, a book has a page for each maze. */
#define BARE BASE "front-matter: none\nanswers: none\n"

static void write_png(const char *path, int width, int height) {
    g_autoptr(Ink) ink = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cairo = cairo_create(ink);
    cairo_set_source_rgb(cairo, 1, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_write_to_png(ink, path);
}

/* In inches. */
static double gutter_of(int page) {
    g_autoptr(Ink) ink = ink_read(BOOK, page, 100);
    Box box = ink_bounds(ink, is_marked);
    return (page % 2 ? box.left : cairo_image_surface_get_width(ink) - box.right) / 100;
}

TEST(every_template_passes_preflight_on_any_page) {
    static const char *const PAGES[] = {"letter", "6x9in", "5x8in", "8.25x6in", "8.5x8.5in"};
    write_file("book.yaml", KDP "title: A Title of Some Length\nauthor: An Author\nsection: One\ncover: yes\n"
                                "front-matter: [title, copyright, belongs-to, how-to-play, "
                                "contents]\nback-matter: [closing, certificate]\n");
    for (size_t page = 0; page < G_N_ELEMENTS(PAGES); page++)
        assert_string_equal(succeed("for t in classic kids large-print minimal; do mazepress build book.yaml "
                                    "--template $t --page %s || exit; done",
                                    PAGES[page])
                                .err,
                            "");
}

TEST(a_kdp_interior_is_even_black_and_bare) {
    build_config(BASE "printer: kdp\ncount: 21\ntitle: Secret\ntemplate: kids\nstyle: heatmap\n");
    assert_int_equal(pdf_page_count(BOOK) % 2, 0);
    static const char *const FORBIDDEN[] = {"/Annots", "/Outlines",  "/Title", "/Producer",
                                            "/SMask",  "/ExtGState", " rg ",   " RG "};
    const char *source = pdf_source(BOOK);
    for (size_t i = 0; i < G_N_ELEMENTS(FORBIDDEN); i++)
        assert_that(!strstr(source, FORBIDDEN[i]), "the PDF has %s", FORBIDDEN[i]);
    succeed("mazepress build book.yaml --paper-stock premium-colour");
    g_autoptr(Ink) ink = ink_read(BOOK, 3, 30);
    assert_false(box_is_empty(ink_bounds(ink, is_colored)));
}

TEST(the_gutter_follows_the_final_page_count) {
    write_file("tight.yaml", "based-on: classic\npage: {inner: 0}\n");
    build_config(BARE "printer: kdp\ntemplate: tight.yaml\ncount: 150\n");
    assert_true(gutter_of(2) >= 0.375 && gutter_of(3) >= 0.375 && gutter_of(3) < 0.5);
    succeed("mazepress build book.yaml --count 151");
    assert_true(gutter_of(2) >= 0.5 && gutter_of(3) >= 0.5);
}

TEST(bleed_is_added_where_each_vendor_wants_it) {
    write_png("art.png", 1900, 2800);
    build_config(KDP "page: 6x9in\nbleed: true\nfront-matter: [title, {picture: art.png, full-page: yes}]\n");
    assert_near(pdf_page_size(BOOK, 1).width, 6.125 * INCH, 0.01);
    assert_near(pdf_page_size(BOOK, 1).height, 9.25 * INCH, 0.01);
    const char *boxes =
        succeed("qpdf --qdf " BOOK " - | grep -a -A4 TrimBox | head -n 11 | tr -d ' \\n'").out;
    assert_string_equal(boxes, "/TrimBox[09432657--/TrimBox[99441657");
    g_autoptr(Ink) ink = ink_read(BOOK, 2, 72);
    assert_true(box_contains(ink_bounds(ink, is_dark), (Box){0, 0, 441, 666}));
    succeed("mazepress build book.yaml --printer lulu --count 30");
    assert_near(pdf_page_size(BOOK, 1).width, 6.25 * INCH, 0.01);
}

TEST(ingramspark_gets_pdf_x_and_a_blank_last_page) {
    assert_config_refused(BARE "printer: ingramspark\ncount: 20\ncover: yes\n",
                          "set spine-width to the figure that it gives for 22 pages");
    build_config(BARE "printer: IngramSpark\ncount: 20\ncover: yes\nspine-width: 0.2in\n");
    assert_string_equal(pdf_page_text(BOOK, 22), "");
    const char *source = pdf_source(COVER);
    static const char *const REQUIRED[] = {
        "%PDF-1.3", "PDF/X-1a:2001", "/OutputIntents", "/TrimBox", "/Trapped /False", "/Title", "/ID", " k "};
    for (size_t i = 0; i < G_N_ELEMENTS(REQUIRED); i++)
        assert_that(strstr(source, REQUIRED[i]), "the cover lacks %s", REQUIRED[i]);
    assert_null(strstr(source, " rg "));
    assert_near(pdf_page_size(COVER, 1).width, 17.45 * INCH, 0.01);
}

TEST(a_screen_gets_navigation_and_a_home_printer_no_scaling) {
    build_config(BASE "printer: screen\nsection: Лес\ncount: 3\n");
    const char *source = pdf_source(BOOK);
    assert_true(strstr(source, "/Outlines") && strstr(source, "/PageLabels") &&
                strstr(source, "/Title (Maze 3)"));
    assert_string_equal(succeed("qpdf --qdf " BOOK " - | grep -ac '/Subtype /Link'").out, "6\n");
    assert_has(pdf_page_text(BOOK, 2), "Лес");
    build_config(BASE);
    assert_non_null(strstr(pdf_source(BOOK), "/PrintScaling /None"));
}

TEST(a_covers_size_comes_from_the_page_count_and_the_paper) {
    static const struct {
        const char *flags;
        double width;
    } CASES[] = {{"", 17.52024},
                 {"--paper-stock cream", 17.55},
                 {"--paper-stock groundwood", 17.532},
                 {"--paper-stock premium-color", 17.53164},
                 {"--printer lulu", 17.25 + 120 / 444.0 + 0.06},
                 {"--spine-width 1in", 18.25}};
    write_file("book.yaml", BARE "printer: kdp\ncount: 120\ncover: true\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        succeed("mazepress build book.yaml %s", CASES[i].flags);
        assert_near(pdf_page_size(COVER, 1).width / INCH, CASES[i].width, 0.0001);
        assert_near(pdf_page_size(COVER, 1).height / INCH, 11.25, 0.0001);
    }
}

TEST(the_spine_has_text_only_where_it_fits_and_the_barcodes_space_is_clear) {
    write_file("book.yaml", BARE "printer: kdp\ncover: true\nauthor: Nobody\nblurb: Read all about it.\n");
    succeed("mazepress build book.yaml --count 98");
    assert_lacks(pdf_page_text(COVER, 1), "Nobody");
    succeed("mazepress build book.yaml --count 100");
    assert_has(pdf_page_text(COVER, 1), "Nobody");
    assert_has(pdf_page_text(COVER, 1), "Read all about it.");
    g_autoptr(Ink) ink = ink_read(COVER, 1, 100);
    for (int x = 638; x < 837; x += 3)
        for (int y = 968; y < 1087; y += 3)
            assert_false(ink_at(ink, (Point){x, y}, is_marked));
}

TEST(own_art_replaces_the_front_or_the_whole_cover) {
    write_png("front.png", 1600, 2500);
    write_file("wide.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 125 100'><path d='M0 "
                           "0H125V100H0Z' fill='red'/></svg>");
    build_config(KDP "page: 5x8in\ncover: true\ncover-art: front.png\n");
    g_autoptr(Ink) front = ink_read(COVER, 1, 40);
    Box red = ink_bounds(front, is_red);
    assert_near(red.left / 40, 5.19, 0.06);
    assert_near(box_height(red) / 40, 8.25, 0.03);
    succeed("mazepress build book.yaml --cover-art wide.svg");
    g_autoptr(Ink) whole = ink_read(COVER, 1, 40);
    assert_near(box_width(ink_bounds(whole, is_red)) / 40, 10.31, 0.05);
    assert_string_equal(pdf_page_text(COVER, 1), "");
    succeed("mazepress build book.yaml --cover-art wide.svg --cover-text");
    assert_has(pdf_page_text(COVER, 1), "Mazes");
}

TEST(each_preflight_rule_fires_and_nothing_is_written) {
    write_png("small.png", 200, 200);
    write_file("tiny.yaml", "based-on: classic\nstyles: {id: {size: 5pt}}\n");
    write_file("hair.yaml", "based-on: classic\nparts: {title-page: [{rule: 0.25pt}]}\n");
    write_file(
        "edge.yaml",
        "based-on: classic\nstyles: {blurb: {size: 120pt, least: 120pt}}\nparts: {cover-back: [{space: "
        "0, grow: 1}, {text: gjpqy, style: blurb, align: right}]}\n");
    static const char *const CASES[][2] = {
        {BASE "printer: kdp\n", "the book has 6 pages, and KDP needs at least 24"},
        {BARE "printer: kdp\ncount: 592\n", "binds at most 590"},
        {KDP "paper-stock: standard-color\n", "needs at least 72"},
        {KDP "page: a3\n", "does not print pages of"},
        {KDP "page: a4\npaper-stock: standard-color\n", "does not print this size on"},
        {KDP "paper-stock: pink\n", "has no paper named"},
        {KDP "back-matter: [blank, blank, blank, blank, blank, closing]\n", "no more than 4 in a row"},
        {KDP "margin: 0.1in\n", "from the top, and KDP needs 0.25 in"},
        {KDP "gutter: 0.3in\n", "from the spine, and KDP needs 0.375 in"},
        {KDP "bleed: yes\nmargin: 0.3in\n", "from the outer edge, and KDP needs 0.375 in"},
        {KDP "wall-width: 0.3pt\n", "page 3 and 19 more: a line is 0.30 pt wide"},
        {KDP "template: hair.yaml\n", "page 1: a line is 0.25 pt wide"},
        {KDP "template: tiny.yaml\n", "some type is 5.0 pt"},
        {KDP "wall-color: '#f0f0f0'\n", "a grey is 5% ink"},
        {KDP "wall-width: 60pt\n", "too small to print"},
        {KDP "front-matter: [{picture: small.png}]\n", "page 1: \"small.png\" would print at"},
        {KDP "cover: yes\ncover-art: small.png\n", "the cover: \"small.png\" would print at 17 dpi"},
        {KDP "cover: yes\ntemplate: edge.yaml\n", "on the barcode's space"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_config_refused(CASES[i][0], CASES[i][1]);
        assert_refused("mazepress check bad.yaml", CASES[i][1]);
    }
}

/* An opaque black disc in the middle of nothing. */
static void write_disc(const char *path) {
    g_autoptr(Ink) ink = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 400, 400);
    cairo_t *cairo = cairo_create(ink);
    cairo_arc(cairo, 200, 200, 100, 0, 2 * PI);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_write_to_png(ink, path);
}

static bool is_white(int red, int green, int blue) {
    return MIN(red, MIN(green, blue)) > 250;
}

TEST(a_see_through_picture_has_no_white_box_and_vendors_get_no_transparency) {
    static const struct {
        const char *rules;
        bool keeps_transparency;
    } PRINTERS[] = {{"name: mine", true},
                    {"transparency: false", false},
                    {"vendor: true", false},
                    {"{vendor: true, black-ink: true}", false},
                    {"{pdf-x: true, cmyk: true}", false},
                    {"{vendor: true, transparency: true}", true}};
    write_disc("disc.png");
    for (size_t i = 0; i < G_N_ELEMENTS(PRINTERS); i++) {
        write_file("mine.yaml", PRINTERS[i].rules);
        build_config(BARE "printer: mine.yaml\nstyle: heatmap\nends: center\nfinish-image: disc.png\n");
        assert_int_equal(strstr(pdf_source(BOOK), "/SMask") != NULL, PRINTERS[i].keeps_transparency);
        g_autoptr(Ink) ink = ink_read(BOOK, 1, 72);
        Box paper;
        assert_int_equal(ink_patches(ink, is_white, 20, &paper), 1);
    }
    write_file("mine.yaml", "{pdf-x: true, transparency: true}");
    assert_config_refused(BARE "printer: mine.yaml\n", "does not allow transparency");
}

TEST(black_ink_turns_gradients_and_groups_grey) {
    write_file("art.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><linearGradient id='g'>"
                          "<stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>"
                          "<rect width='9' height='9' fill='url(#g)'/>"
                          "<g opacity='.5'><circle r='3' fill='lime'/><circle r='2' fill='red'/></g></svg>");
    for (int black = 0; black < 2; black++) {
        write_file("mine.yaml", text("{vendor: true, black-ink: %s}", black ? "true" : "false"));
        build_config(BASE "printer: mine.yaml\nfront-matter: [{picture: art.svg}]\n");
        g_autoptr(Ink) ink = ink_read(BOOK, 1, 30);
        assert_false(box_is_empty(ink_bounds(ink, is_dark)));
        assert_int_equal(box_is_empty(ink_bounds(ink, is_colored)), black);
    }
}

TEST(a_printers_rules_can_be_changed) {
    succeed("mazepress init --printer kdp && sed -i 's/least-pages: 24/least-pages: 2/' kdp-printer.yaml");
    build_config(BASE "printer: kdp-printer.yaml\n");
}

TEST(a_preview_is_a_contact_sheet_and_the_front_cover) {
    build_config("count: 4\noutputs: preview\npage: 6x9in\ndpi: 100\n");
    g_autoptr(Ink) sheet = ink_read("out/book/preview.png", 1, 0),
                   front = ink_read("out/book/cover.png", 1, 0);
    assert_true(ink_patches(sheet, is_red, 40, NULL) >= 4);
    assert_int_equal(cairo_image_surface_get_height(front), 900);
    assert_false(exists(BOOK));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_template_passes_preflight_on_any_page),
        IN_SCRATCH(a_kdp_interior_is_even_black_and_bare),
        IN_SCRATCH(the_gutter_follows_the_final_page_count),
        IN_SCRATCH(bleed_is_added_where_each_vendor_wants_it),
        IN_SCRATCH(ingramspark_gets_pdf_x_and_a_blank_last_page),
        IN_SCRATCH(a_screen_gets_navigation_and_a_home_printer_no_scaling),
        IN_SCRATCH(a_covers_size_comes_from_the_page_count_and_the_paper),
        IN_SCRATCH(the_spine_has_text_only_where_it_fits_and_the_barcodes_space_is_clear),
        IN_SCRATCH(own_art_replaces_the_front_or_the_whole_cover),
        IN_SCRATCH(each_preflight_rule_fires_and_nothing_is_written),
        IN_SCRATCH(a_see_through_picture_has_no_white_box_and_vendors_get_no_transparency),
        IN_SCRATCH(black_ink_turns_gradients_and_groups_grey),
        IN_SCRATCH(a_printers_rules_can_be_changed),
        IN_SCRATCH(a_preview_is_a_contact_sheet_and_the_front_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
