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
    assert_in_range(g_ascii_strtoll(darkest, NULL, 10), 0, 100);
}

TEST(a_themed_front_is_a_scene_in_edition_2_and_the_ground_does_not_change_it) {
    static const char *const FRONT = "pdftoppm -r 20 -x 180 -W 160 " COVER " | cksum";
    build_config(BOOK "edition: 2\ntemplate: kids\ntheme: ocean\n");
    g_autofree char *scene = g_strdup(succeed("%s", FRONT).out);
    succeed("mazepress build book.yaml --cover-color navy");
    assert_string_equal(succeed("%s", FRONT).out, scene);
    succeed("mazepress build book.yaml --cover-design standard");
    assert_string_not_equal(succeed("%s", FRONT).out, scene);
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
        IN_SCRATCH(a_themed_front_is_a_scene_in_edition_2_and_the_ground_does_not_change_it),
        IN_SCRATCH(a_badge_that_nothing_shows_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
