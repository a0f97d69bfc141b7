#include "support/program.h"

#include <mazepress.h>

#define BOOK "edition: 2\ntemplate: kids\nseed: 1\ncount: 3\ndifficulty: 30\n"

static void write_art(void) {
    static const char *const FILES[][2] = {{"the-red_fox.svg", "red"}, {"a frog.SVG", "green"}};
    succeed("mkdir -p art/more empty && touch art/notes.txt art/._hidden.png");
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        write_file(text("art/%s", FILES[i][0]),
                   text("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                        "<ellipse cx='4' cy='4' rx='4' ry='%zu' fill='%s'/></svg>",
                        3 + i, FILES[i][1]));
}

static const char *mazes_with(const char *key, const char *value) {
    Run run = build_config(text(BOOK "outputs: svg\n%s: %s\n", key, value));
    assert_that(run.status == 0, "%s", run.err);
    return folder_digest("out/book/mazes");
}

TEST(a_folder_is_the_list_of_its_pictures) {
    static const char *const CASES[][3] = {
        {"start-image", "art/", "[art/a frog.SVG, art/the-red_fox.svg]"},
        {"finish-image", "[bee, art/]", "[bee, art/a frog.SVG, art/the-red_fox.svg]"},
        {"shape", "inside art/", "[inside art/a frog.SVG, inside art/the-red_fox.svg]"},
    };
    write_art();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_string_equal(mazes_with(CASES[i][0], CASES[i][1]), mazes_with(CASES[i][0], CASES[i][2]));
}

TEST(a_themes_folders_lie_beside_it_and_name_its_cast) {
    write_art();
    succeed("mkdir own && mv art own");
    write_file("own/theme.yaml", "seekers: art/\ngoals: {cheese: lunch}\nscenery: {small: art/}\n");
    assert_int_equal(build_config(BOOK "outputs: pdf\ntheme: own/theme.yaml\n").status, 0);
    const char *words = succeed("pdftotext -layout out/book/book.pdf - | tr -s ' '").out;
    assert_has(words, "Help a frog find lunch!");
    assert_has(words, "Can the red fox reach lunch?");
}

TEST(a_folder_that_cannot_serve_is_refused) {
    write_art();
    assert_config_refused("start-image: empty/\n", "has no PNG, JPEG or SVG file");
    assert_config_refused("shape: nowhere/\n", "cannot read \"nowhere/\"");
    assert_config_refused("start-image: ./art\n", "ends with a slash");
    succeed("cd empty && touch $(seq -f %%g.png 1001)");
    assert_config_refused("photo: empty/\n", "limit of 1000 pictures");
    write_file("own.yaml", "seekers: empty/\ngoals: art/\n");
    assert_config_refused("theme: own.yaml\n", "limit of 64 pictures");
}

TEST(a_host_without_folders_says_so) {
    MazepressHost host = mazepress_system_host();
    host.list_folder = NULL;
    MazepressReport *report = mazepress_report_new();
    assert_null(mazepress_open(&(MazepressOptions){&host, "book.yaml", "start-image: art/\n"}, report));
    g_autofree char *told = mazepress_report_text(report);
    mazepress_report_free(report);
    assert_has(told, "name its files one by one");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_folder_is_the_list_of_its_pictures),
        IN_SCRATCH(a_themes_folders_lie_beside_it_and_name_its_cast),
        IN_SCRATCH(a_folder_that_cannot_serve_is_refused),
        cmocka_unit_test(a_host_without_folders_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
