/* Answer pages, files for shops, and what vendors ask beyond margins. */
#include "support/ink.h"

#include <lcms2.h>

#define BOOK "out/book/book.pdf"
#define COVER "out/book/cover.pdf"
#define BARE "seed: 1\nsize: 9x11\noutputs: pdf\nfront-matter: none\nanswers: none\n"
#define ANSWERS "seed: 1\noutputs: pdf\nfront-matter: none\n"
#define SQUARE(color)                                                                                        \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0Z' fill='" color "'/></"   \
    "svg>"

static int answer_page(int maze) {
    return json_int(manifest_maze(maze), "answer-page");
}

TEST(answers_per_page_is_kept_to_or_a_warning_says_why_not) {
    assert_string_equal(build_config(ANSWERS "size: 56x70\ncount: 4\n").err, "");
    assert_int_not_equal(answer_page(1), answer_page(4));
    assert_string_equal(succeed("mazepress build book.yaml --answers-per-page 4").err, "");
    assert_int_equal(answer_page(1), answer_page(4));
    assert_has(succeed("mazepress build book.yaml --answers-per-page 9 --size 70x84 --count 9").err,
               "fewer than 9 answers");
    assert_has(
        succeed("mazepress build book.yaml --answers-per-page 4 --size 9 --per-page 2 --answers next-page")
            .err,
        "at most 2 answers");
}

TEST(answers_are_not_halved_to_no_purpose) {
    build_config(ANSWERS "size: 44x52\ncount: 4\n");
    assert_int_equal(answer_page(1), answer_page(4));
}

TEST(the_last_answer_fills_its_page) {
    assert_string_equal(build_config(ANSWERS "size: 12x15\ncount: 5\nanswers-per-page: 4\n").err, "");
    g_autoptr(Ink) ink = ink_read(BOOK, answer_page(5), 30);
    Box way = ink_bounds(ink, is_colored);
    assert_true(box_height(way) > 7 * 30);
}

TEST(a_full_page_picture_is_centred_within_a_vendors_margins) {
    write_file("art.svg", SQUARE("red"));
    build_config(BARE "printer: kdp\npaper-stock: premium-color\ncount: 23\nback-matter: art.svg\n");
    g_autoptr(Ink) ink = ink_read(BOOK, 24, 20);
    assert_near(box_center(ink_bounds(ink, is_red)).y, 110, 2);
}

TEST(large_print_is_formal_but_for_the_users_own_labels) {
    build_config(
        "size: 6\noutputs: pdf\nlanguage: de\ntemplate: large-print\nfront-matter: [how-to-play, closing]\n"
        "labels: {closing: Mach weiter.}\n");
    assert_has(pdf_page_text(BOOK, 1), "Beginnen Sie");
    assert_has(pdf_page_text(BOOK, 2), "Mach weiter.");
    succeed("mazepress build book.yaml --formal=false");
    assert_has(pdf_page_text(BOOK, 1), "Beginne am");
    assert_has(succeed("mazepress check book.yaml --formal --language en").err, "formal has no effect");
}

TEST(formal_wording_has_the_labels_and_the_placeholders_of_the_usual) {
    succeed("cd " SOURCE_ROOT "/templates/formal && for file in *.yaml; do "
            "marks() { grep \"^$2:\" $1 | grep -o '^[a-z-]*:\\|{[a-z-]*}'; }; "
            "for label in $(grep -o '^[a-z-]*' $file); do "
            "test \"$(marks $file $label)\" = \"$(marks ../languages/$file $label)\" || exit; done; done");
}

static uint32_t corner_pixel(const char *path) {
    g_autoptr(Ink) ink = cairo_image_surface_create_from_png(path);
    bool has_alpha = cairo_image_surface_get_format(ink) == CAIRO_FORMAT_ARGB32;
    return *(const uint32_t *)cairo_image_surface_get_data(ink) | (has_alpha ? 0 : 0xff000000);
}

TEST(background_none_is_see_through) {
    build_config("seed: 1\nsize: 6\ndpi: 40\nwall-color: red\noutputs: [png, svg, pages]\n");
    assert_int_equal(corner_pixel("out/book/mazes/001.png"), 0xffffffff);
    assert_has(succeed("tr -d ' ' <out/book/mazes/001.svg").out, "rgb(100%,100%,100%)");
    succeed("mazepress build book.yaml --background none");
    assert_int_equal(corner_pixel("out/book/mazes/001.png"), 0);
    assert_int_equal(corner_pixel("out/book/pages/001.png"), 0);
    assert_lacks(succeed("tr -d ' ' <out/book/mazes/001.svg").out, "rgb(100%,100%,100%)");
    g_autoptr(Ink) ink = ink_read("out/book/mazes/001.png", 1, 40);
    assert_false(box_is_empty(ink_bounds(ink, is_red)));
}

TEST(pages_are_the_pdfs_and_none_is_left_from_a_longer_book) {
    build_config("seed: 1\nsize: 6\ncount: 5\ndpi: 40\noutputs: [pdf, pages]\n");
    int count = pdf_page_count(BOOK);
    assert_string_equal(succeed("ls out/book/pages | wc -l").out, text("%d\n", count));
    g_autoptr(Ink) picture = ink_read("out/book/pages/003.png", 1, 40), page = ink_read(BOOK, 3, 40);
    assert_int_equal(cairo_image_surface_get_width(picture), 340);
    assert_near(ink_bounds(picture, is_dark).left, ink_bounds(page, is_dark).left, 2);
    succeed("mazepress build book.yaml --per-page 6 --answers separate");
    assert_string_equal(succeed("ls out/book/pages").out,
                        "001.png\n002.png\n003.png\nanswers-001.png\nanswers-002.png\n");
}

TEST(fonts_are_embedded_subsets) {
    build_config(BARE "printer: kdp\ncount: 24\nheading: Λ 迷宫 Ж\n");
    Run fonts = succeed("pdffonts " BOOK);
    assert_true(g_regex_match_simple("[A-Z]{6}\\+Mazepress +Type 1C +Custom +yes yes yes", fonts.out, 0, 0));
    assert_lacks(fonts.out, "Type 3");
    assert_string_equal(succeed("pdftoppm -r 60 -l 1 -png " BOOK " font").err, "");
    g_autoptr(Ink) as_text = ink_read(BOOK, 1, 150);
    succeed("mazepress build book.yaml --text-as-outlines");
    g_autoptr(Ink) as_shapes = ink_read(BOOK, 1, 150);
    Box largest;
    assert_near(ink_patches(as_text, is_marked, 8, &largest), ink_patches(as_shapes, is_marked, 8, &largest),
                4);
}

TEST(a_size_off_the_vendors_list_is_refused_or_in_edition_1_warned_of) {
    assert_has(build_config(BARE "printer: lulu\ncount: 32\npage: 6.5x9in\n").err,
               "only the sizes on its list");
    assert_refused("mazepress check book.yaml --edition 2", "it has 4.25x6.875in");
    assert_refused("mazepress check book.yaml --edition 2 --printer ingramspark",
                   "only the sizes on its list");
    assert_string_equal(succeed("mazepress check book.yaml --edition 2 --page a5,a4").err, "");
}

TEST(lulu_gets_its_barcode_space_and_no_picture_over_600_dpi) {
    g_autoptr(Ink) fine = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1500, 1411);
    cairo_t *cairo = cairo_create(fine);
    cairo_set_source_rgb(cairo, 0.5, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_write_to_png(fine, "fine.png");
    build_config(BARE "printer: lulu\ncount: 32\npage: 6x9in\ncover: true\nstart-image: fine.png\n");
    assert_string_equal(
        succeed("pdfimages -list -l 1 " BOOK " | awk 'NR > 2 {print ($13 <= 600 && $14 <= 600)}'").out,
        "1\n");
    g_autoptr(Ink) ink = ink_read(COVER, 1, 100);
    assert_true(ink_at(ink, (Point){197, 800}, is_marked) && ink_at(ink, (Point){566, 800}, is_marked));
    for (int x = 202; x < 561; x += 4)
        for (int y = 739; y < 861; y += 4)
            assert_false(ink_at(ink, (Point){x, y}, is_marked));
}

TEST(a_hardcover_has_the_users_figures_or_the_printers) {
    write_file("book.yaml", BARE "printer: kdp\npage: 6x9in\ncount: 76\ncover: true\nbinding: hardcover\n");
    assert_refused("mazepress check book.yaml",
                   "set cover-size to the whole width x height that it gives for 76 pages");
    assert_refused("mazepress check book.yaml --cover=false --count 30", "needs at least 76");
    assert_refused("mazepress check book.yaml --spine-width 0.36in --cover-size 12x9in",
                   "does not suit the book");
    succeed("mazepress build book.yaml --spine-width 0.36in --cover-size 13.935x10.417in");
    assert_near(pdf_page_size(COVER, 1).width / INCH, 13.935, 0.0001);
    assert_near(pdf_page_size(COVER, 1).height / INCH, 10.417, 0.0001);
    write_file("binder.yaml",
               "hardcover: {cover-overhang: 0.9x0.8in, spine-per-page: 0.01in, spine-extra: 0.24in}\n");
    succeed("mazepress build book.yaml --printer binder.yaml");
    assert_near(pdf_page_size(COVER, 1).width / INCH, 14.8, 0.0001);
    assert_near(pdf_page_size(COVER, 1).height / INCH, 10.6, 0.0001);
}

/* A made-up press that prints every colour but white with the same 280% of ink. */
static void write_profile(const char *path) {
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(NULL);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigOutputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsUInt16Number inks[8 * 4];
    for (int i = 0; i < 8 * 4; i++)
        inks[i] = i % 4 == 3 ? 0x6666 : 0xcccc;
    cmsPipeline *table = cmsPipelineAlloc(NULL, 3, 4);
    cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocToneCurves(NULL, 3, NULL));
    cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocCLut16bit(NULL, 2, 3, 4, inks));
    cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocToneCurves(NULL, 4, NULL));
    assert_true(cmsWriteTag(profile, cmsSigBToA0Tag, table) && cmsSaveProfileToFile(profile, path));
    cmsPipelineFree(table);
    cmsCloseProfile(profile);
}

TEST(a_profile_decides_the_inks_within_the_limit_and_black_stays_black) {
    write_profile("press.icc");
    build_config(BARE "printer: ingramspark\npaper-stock: premium-color\ncount: 17\nwall-color: \"#1f4e79\"\n"
                      "color-profile: press.icc\n");
    assert_string_equal(
        succeed("qpdf --qdf " BOOK " - | grep -aoE '([0-9.]+ ){4}[kK] ' | tr K k | sort -u").out,
        "0.663 0.663 0.663 0.4 k \n");
    succeed("qpdf --qdf " BOOK
            " plain.pdf && grep -aq /DestOutputProfile plain.pdf && grep -aq '0 g ' plain.pdf");
    assert_refused("mazepress check book.yaml --color-profile book.yaml", "it is not an ICC profile");
    succeed("head -c 140 press.icc > cut.icc");
    assert_refused("mazepress check book.yaml --color-profile cut.icc", "cannot use \"cut.icc\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(answers_per_page_is_kept_to_or_a_warning_says_why_not),
        IN_SCRATCH(answers_are_not_halved_to_no_purpose),
        IN_SCRATCH(the_last_answer_fills_its_page),
        IN_SCRATCH(a_full_page_picture_is_centred_within_a_vendors_margins),
        IN_SCRATCH(large_print_is_formal_but_for_the_users_own_labels),
        IN_SCRATCH(formal_wording_has_the_labels_and_the_placeholders_of_the_usual),
        IN_SCRATCH(background_none_is_see_through),
        IN_SCRATCH(pages_are_the_pdfs_and_none_is_left_from_a_longer_book),
        IN_SCRATCH(fonts_are_embedded_subsets),
        IN_SCRATCH(a_size_off_the_vendors_list_is_refused_or_in_edition_1_warned_of),
        IN_SCRATCH(lulu_gets_its_barcode_space_and_no_picture_over_600_dpi),
        IN_SCRATCH(a_hardcover_has_the_users_figures_or_the_printers),
        IN_SCRATCH(a_profile_decides_the_inks_within_the_limit_and_black_stays_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
