/* The cover's designs, colours, picture and badges. */
#include "support/ink.h"

#define COVER "out/book/cover.pdf"
#define BOOK "seed: 1\nsize: 6\ncount: 2\noutputs: pdf\ncover: true\ntitle: Puzzles\n"
#define RED_SQUARE                                                                                           \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0Z' fill='red'/></svg>"

enum { DPI = 20 };

static const char *const TEMPLATES[] = {"classic", "kids", "large-print", "minimal", "worksheet"};
static const char *const DESIGNS[] = {"standard", "banner", "poster"};

static Box red_on_cover(void) {
    g_autoptr(Ink) ink = ink_read(COVER, 1, DPI);
    return ink_bounds(ink, is_red);
}

TEST(every_design_of_every_template_has_the_badges_and_the_picture) {
    write_file("art.svg", RED_SQUARE);
    for (size_t i = 0; i < G_N_ELEMENTS(TEMPLATES); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(DESIGNS); j++) {
            g_autofree char *config = g_strdup_printf(
                BOOK "volume: 3\nages: 4-8\ncover-picture: art.svg\ntemplate: %s\ncover-design: %s\n",
                TEMPLATES[i], DESIGNS[j]);
            assert_string_equal(build_config(config).err, "");
            assert_has(pdf_page_text(COVER, 1), "Book 3");
            assert_has(pdf_page_text(COVER, 1), "Ages 4-8");
            assert_true(box_height(red_on_cover()) > 1.5 * DPI);
        }
}

TEST(a_banner_runs_off_the_top_and_the_side_in_the_users_accent) {
    build_config(BOOK "cover-design: banner\ncover-accent: red\n");
    Box red = red_on_cover();
    assert_near(red.top, 0, 1);
    assert_true(red.right > 17 * DPI);
}

TEST(words_stay_readable_on_a_ground_of_their_own_colour) {
    build_config(BOOK "template: large-print\ncover-color: white\n");
    /* The title, which is white in the template, is alone at the top of the back. */
    const char *darkest = succeed("pdftoppm -gray -r 20 -W 160 -H 80 " COVER
                                  " | tail -c 12800 | od -An -v -tu1 -w1 | sort -n | sed -n 1p")
                              .out;
    assert_between(g_ascii_strtoll(darkest, NULL, 10), 0, 100);
}

TEST(a_themed_cover_is_one_landscape_whose_sky_has_the_users_color) {
    build_config(BOOK "edition: 2\ntemplate: kids\ntheme: ocean\ncover-color: red\n");
    g_autoptr(Ink) ink = ink_read(COVER, 1, DPI);
    for (int inches = 1; inches < 17; inches += 3) {
        assert_true(ink_at(ink, (Point){inches * DPI, 2}, is_red));
        assert_false(ink_at(ink, (Point){inches * DPI, 11 * DPI}, is_red)); /* the sand */
    }
}

TEST(a_templates_own_colors_change_the_cover_as_the_keys_do) {
    write_file("mine.yaml", "based-on: classic\ncover: {color: \"#f6e7c1\", accent: navy}\n");
    build_config(BOOK);
    succeed("mazepress build book.yaml --template mine.yaml --out own && mazepress build book.yaml "
            "--cover-color '#f6e7c1' --cover-accent navy --out keys && cmp own/cover.pdf keys/cover.pdf && "
            "! cmp -s own/cover.pdf " COVER);
}

TEST(a_badge_that_nothing_shows_is_warned_of) {
    write_file("mine.yaml", "based-on: classic\nparts:\n  cover-front: {text: \"{title}\"}\n");
    assert_has(build_config(BOOK "template: mine.yaml\nvolume: 2\n").err, "volume has no effect");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_design_of_every_template_has_the_badges_and_the_picture),
        IN_SCRATCH(a_banner_runs_off_the_top_and_the_side_in_the_users_accent),
        IN_SCRATCH(words_stay_readable_on_a_ground_of_their_own_colour),
        IN_SCRATCH(a_themed_cover_is_one_landscape_whose_sky_has_the_users_color),
        IN_SCRATCH(a_templates_own_colors_change_the_cover_as_the_keys_do),
        IN_SCRATCH(a_badge_that_nothing_shows_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
