#include "support/program.h"

#include "image/clip_art.h"
#include "image/library.h"
#include "image/pictures.h"

#define NO_LIBRARY "MAZEPRESS_PICTURES=nowhere "

TEST(pictures_are_found_by_name_and_by_what_they_show) {
    assert_true(atoi(succeed("mazepress list images | wc -l").out) > 1600);
    const char *found = succeed("mazepress list images Dinosaur").out;
    assert_has(found, "sauropod");
    assert_has(found, "t-rex");
    assert_lacks(found, "turtle");
    assert_true(g_str_has_prefix(succeed("mazepress list images palm tree").out, "palm-tree "));
    assert_has(succeed("mazepress list images rocket").out, "rocket\nnoto-rocket ");
    assert_has(succeed("mazepress list images xyzzy").err, "no picture has");
    assert_refused("mazepress list grids hex", "only images can be searched");
}

TEST(an_unknown_name_gets_a_guess) {
    assert_refused("mazepress maze --start-image turtel -o m.svg", "did you mean \"turtle\"");
    assert_refused("mazepress maze --start-image brontosaurus -o m.svg", "did you mean \"sauropod\"");
    assert_refused("mazepress maze --shape haert -o m.svg", "did you mean \"heart\"");
    assert_refused("mazepress maze --shape 'inside sewing-needle' -o m.svg", "no part broad enough");
}

TEST(without_the_library_the_rest_works_and_it_is_said_to_be_missing) {
    succeed(NO_LIBRARY "mazepress maze --start-image mouse --shape heart -o m.svg");
    assert_refused(NO_LIBRARY "mazepress maze --start-image turtle -o m.svg", "library is not installed");
    assert_refused(NO_LIBRARY "mazepress maze --shape turtle -o m.svg", "library is not installed");
    Run run = succeed(NO_LIBRARY "mazepress list images");
    assert_has(run.out, "mouse\n");
    assert_has(run.err, "library is not installed");
}

TEST(the_copyright_page_credits_the_library_only_if_it_is_used) {
    write_file("own.yaml",
               "based-on: classic\nparts: {ornament: {show: picture, image: owl, height: 1in}}\n");
    static const char *const USES[] = {"start-image: mouse", "start-image: turtle", "shape: maple-leaf",
                                       "shape: inside red-apple", "template: own.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(USES); i++) {
        assert_int_equal(build_config(text("front-matter: copyright\noutputs: pdf\n%s\n", USES[i])).status,
                         0);
        bool is_credited = strstr(succeed("pdftotext out/book/book.pdf -").out, LIBRARY_CREDIT);
        assert_that(is_credited == (i > 0), "%s", USES[i]);
    }
}

/* Of a page's pixels, in percent. */
static double share_of_middle_tones(const char *pdf) {
    return strtod(succeed("pdftoppm -r 60 -gray -aa no -aaVector no %s | perl -0777 -ne "
                          "'print 100 * tr/\\x20-\\xe0// / length'",
                          pdf)
                      .out,
                  NULL);
}

TEST(black_ink_gives_lines_and_no_grey) {
    const char *maze = "mazepress maze --shape 'inside blowfish' --start-image turtle --size 12 --seed 1";
    succeed("%s -o color.pdf && %s --black-ink true -o black.pdf", maze, maze);
    assert_true(share_of_middle_tones("color.pdf") > 5);
    assert_true(share_of_middle_tones("black.pdf") < 0.5);
}

TEST(a_picture_much_larger_than_its_body_still_fills_the_page) {
    succeed("mazepress maze --shape 'inside hippopotamus' --size 14 -o m.pdf");
    assert_true(share_of_middle_tones("m.pdf") > 10);
}

TEST(a_maze_inside_a_picture_is_rebuilt_from_its_id) {
    build_config("shape: inside pig\nsize: 14\noutputs: svg\nseed: 3\n");
    succeed("mazepress maze --id %s --shape 'inside pig' -o m.json", manifest_id(1));
    assert_string_equal(json_at(read_json("m.json"), "id")->valuestring, manifest_id(1));
    assert_refused(text("mazepress maze --id %s --shape pig -o m.json", manifest_id(1)), "not the one");
}

TEST(a_file_whose_name_begins_with_inside_is_still_a_file) {
    write_file("inside out.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                 "<circle cx='4' cy='4' r='4' fill='#f80'/></svg>");
    succeed("mazepress maze --shape 'inside out.svg' -o plain.svg");
    succeed("mazepress maze --shape 'inside inside out.svg' -o within.svg");
    assert_lacks(read_file("plain.svg"), "53.333333%");
    assert_has(read_file("within.svg"), "53.333333%");
}

TEST(the_pictures_of_a_theme_need_no_decoder) {
    Host host = {.supply_picture = mazepress_system_host().supply_picture};
    g_auto(Report) report = {0};
    MazepressOptions options = {&host, .text = "theme: ocean\noutputs: svg\n"};
    MazepressProject *project = mazepress_open(&options, &report);
    assert_non_null(project);
    mazepress_close(project);
}

TEST(line_art_and_mirror_images_cover_what_their_pictures_do) {
    Host host = mazepress_system_host();
    g_auto(Report) report = {0};
    static const char *const NAMES[] = {"turtle", "castle", "princess", "tractor", "ringed-planet", "coral"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Drawing) picture = picture_load(&host, NULL, &(Node){.text = (char *)NAMES[i]}, &report);
        g_autoptr(Drawing) clip_art = clip_art_new(picture);
        g_autoptr(Drawing) mirrored = clip_art_mirrored(clip_art);
        Box ink = drawing_bounds(picture);
        Box lines = drawing_bounds(drawing_mark(clip_art, 0)->group->line_art);
        assert_near(lines.left, ink.left, 12);
        assert_near(lines.bottom, ink.bottom, 12);
        assert_near(drawing_bounds(mirrored).right, picture->size.width - ink.left, 0.1);
        assert_near(drawing_bounds(mirrored).top, ink.top, 0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(pictures_are_found_by_name_and_by_what_they_show),
        IN_SCRATCH(an_unknown_name_gets_a_guess),
        IN_SCRATCH(without_the_library_the_rest_works_and_it_is_said_to_be_missing),
        IN_SCRATCH(the_copyright_page_credits_the_library_only_if_it_is_used),
        IN_SCRATCH(black_ink_gives_lines_and_no_grey),
        IN_SCRATCH(a_picture_much_larger_than_its_body_still_fills_the_page),
        IN_SCRATCH(a_maze_inside_a_picture_is_rebuilt_from_its_id),
        IN_SCRATCH(a_file_whose_name_begins_with_inside_is_still_a_file),
        cmocka_unit_test(the_pictures_of_a_theme_need_no_decoder),
        cmocka_unit_test(line_art_and_mirror_images_cover_what_their_pictures_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
