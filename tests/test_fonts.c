/* Each project's own fonts, through a Host that has no disk. */
#include <errno.h>

#include "draw/text.h"
#include "support/program.h"

/* What the Host was asked to supply. */
static GString *requests;

static MazepressBytes installed_font(const char *pattern) {
    char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(succeed("fc-match -f '%%{file}' '%s'", pattern).out, &data, &size, NULL));
    return (MazepressBytes){(unsigned char *)data, size};
}

/* The context is the font that "mine.ttf" holds. */
static int read_from_memory(void *context, const char *path, size_t limit G_GNUC_UNUSED,
                            MazepressBytes *bytes) {
    if (strcmp(path, "mine.ttf") != 0)
        return ENOENT;
    *bytes = installed_font(context);
    return 0;
}

static bool supply_font(void *context G_GNUC_UNUSED, const char *family, uint32_t character, int index,
                        MazepressBytes *font) {
    if (index == 0)
        g_string_append(requests, family ? text("%s;", family) : text("%04X;", character));
    if (g_strcmp0(family, "Noto Serif") == 0 && index < 2)
        *font = installed_font(index == 0 ? "Noto Serif" : "Noto Serif:bold");
    else if (!family && g_unichar_get_script(character) == G_UNICODE_SCRIPT_HEBREW && index == 0)
        *font = installed_font("Noto Sans Hebrew");
    else
        return false;
    return true;
}

static bool has_font(Fonts *fonts, const char *name) {
    g_auto(Report) report = {0};
    return fonts_find(fonts, name, (Place){0}, &report) != NULL;
}

static Box ink_of(Fonts *fonts, const char *words, Font font) {
    g_autoptr(Typesetter) typesetter = typesetter_new(fonts, "en");
    return glyphs_bounds(typeset(typesetter, words, font, 0, ALIGN_LEFT)->glyphs);
}

static void assert_set_as_by_the_system(Fonts *fonts, const char *words, Font font) {
    Host host = mazepress_system_host();
    Fonts *system = fonts_new(&host);
    Box ink = ink_of(fonts, words, font);
    Box expected = ink_of(system, words, font);
    assert_true(box_width(ink) > 0);
    assert_near(box_width(ink), box_width(expected), 0.01);
    assert_near(box_height(ink), box_height(expected), 0.01);
    fonts_free(system);
}

TEST(two_projects_each_see_their_own_font_file) {
    Host hosts[] = {{.context = "Andika", .read_file = read_from_memory},
                    {.context = "Noto Serif", .read_file = read_from_memory}};
    Fonts *first = fonts_new(&hosts[0]);
    Fonts *second = fonts_new(&hosts[1]);
    assert_false(has_font(first, "Andika"));
    assert_true(has_font(first, "mine.ttf"));
    assert_true(has_font(second, "mine.ttf"));
    assert_false(has_font(second, "Andika"));
    assert_false(has_font(first, "Noto Serif"));
    assert_set_as_by_the_system(first, "Maze", (Font){"Andika", 12});
    fonts_free(first);
    assert_set_as_by_the_system(second, "Maze", (Font){"Noto Serif", 12});
    fonts_free(second);
}

TEST(a_font_file_does_not_join_the_system_fonts_or_leave_a_copy) {
    /* A family is named twice in a font: in bytes, and in UTF-16. */
    succeed("perl -0777 -pe 's/Andika/Zzdika/g; s/A\\0n\\0d\\0i/Z\\0z\\0d\\0i/g' "
            "\"$(fc-match -f '%%{file}' Andika)\" > own.ttf");
    Host host = mazepress_system_host();
    Fonts *first = fonts_new(&host);
    Fonts *second = fonts_new(&host);
    assert_true(has_font(first, "own.ttf"));
    assert_true(has_font(first, "Zzdika"));
    assert_true(has_font(first, "Noto Sans"));
    assert_false(has_font(second, "Zzdika"));
    fonts_free(first);
    fonts_free(second);

    succeed("mkdir copies && TMPDIR=copies mazepress maze --shape-text A --font own.ttf -o m.svg && rmdir "
            "copies");
}

TEST(a_font_file_is_used_even_if_its_family_is_installed) {
    succeed("cp \"$(fc-match -f '%%{file}' 'Noto Serif:bold:italic')\" own.ttf");
    Host host = mazepress_system_host();
    Fonts *fonts = fonts_new(&host);
    g_auto(Report) report = {0};
    Font own = {fonts_find(fonts, "own.ttf", (Place){0}, &report), 12};
    Font same_face = {"Noto Serif", 12, .bold = true, .italic = true};
    double width = box_width(ink_of(fonts, "Maze", own));
    assert_near(width, box_width(ink_of(fonts, "Maze", same_face)), 0.01);
    assert_true(fabs(width - box_width(ink_of(fonts, "Maze", (Font){"Noto Serif", 12}))) > 1);
    assert_true(box_width(ink_of(fonts, "אב", own)) > 0);
    fonts_free(fonts);
}

TEST(the_host_is_asked_once_for_what_is_missing) {
    requests = g_string_new(NULL);
    Host host = {.supply_font = supply_font};
    Fonts *fonts = fonts_new(&host);
    g_autoptr(Typesetter) typesetter = typesetter_new(fonts, "en");
    assert_string_equal(requests->str, "");

    Font font = {"Noto Serif", 12, .bold = true};
    assert_int_equal(typeset(typesetter, "Maze", font, 0, ALIGN_LEFT)->glyphs->len, 4);
    assert_int_equal(typeset(typesetter, "Aאב", font, 0, ALIGN_LEFT)->glyphs->len, 3);
    assert_int_equal(typeset(typesetter, "Aกก", font, 0, ALIGN_LEFT)->glyphs->len, 1);
    assert_false(has_font(fonts, "Nonesuch"));
    assert_false(has_font(fonts, "Nonesuch"));
    assert_string_equal(requests->str, "Noto Serif;05D0;0E01;Nonesuch;");
    assert_set_as_by_the_system(fonts, "Maze", font);

    g_auto(Report) report = {0};
    typesetter_report(typesetter, &report);
    g_autofree char *said = report_format(&report);
    assert_int_equal(report_count(&report), 1);
    assert_has(said, "U+0E01");
    g_clear_pointer(&typesetter, typesetter_free);
    fonts_free(fonts);
    g_string_free(requests, TRUE);
}

TEST(a_folder_of_fonts_has_made_up_bold_and_italic_as_the_system_does) {
    const char *family = "Noto Sans Gothic"; /* has one face */
    succeed("mkdir fonts && cp \"$(fc-match -f '%%{file}' '%s')\" fonts", family);
    Host host = {.font_folder = "fonts"};
    Fonts *fonts = fonts_new(&host);
    assert_true(has_font(fonts, family));
    assert_false(has_font(fonts, "Noto Sans"));
    Font bold = {family, 12, .bold = true};
    assert_true(box_width(ink_of(fonts, "𐌰", bold)) > box_width(ink_of(fonts, "𐌰", (Font){family, 12})));
    assert_set_as_by_the_system(fonts, "𐌰", bold);
    assert_set_as_by_the_system(fonts, "𐌰", (Font){family, 12, .italic = true});
    fonts_free(fonts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(two_projects_each_see_their_own_font_file),
        IN_SCRATCH(a_font_file_does_not_join_the_system_fonts_or_leave_a_copy),
        IN_SCRATCH(a_font_file_is_used_even_if_its_family_is_installed),
        IN_SCRATCH(the_host_is_asked_once_for_what_is_missing),
        IN_SCRATCH(a_folder_of_fonts_has_made_up_bold_and_italic_as_the_system_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
