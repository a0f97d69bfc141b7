#include "support/ink.h"

#include "config/themes.h"
#include "draw/paint.h"
#include "image/blending.h"
#include "image/clip_art.h"
#include "image/pictures.h"
#include "maze/id.h"
#include "words/words.h"

#define BOOK "edition: 2\ntemplate: kids\nseed: 1\noutputs: pdf\n"

static void build_cleanly(const char *config) {
    Run run = build_config(config);
    assert_that(run.status == 0 && !*run.err, "%s\n%s", config, run.err);
}

static const char *words_of_book(void) {
    return succeed("pdftotext -layout out/book/book.pdf - | tr -s ' '").out;
}

TEST(every_theme_builds_a_round_of_its_pages_without_a_warning) {
    assert_non_null(theme_choices(11));
    for (int i = 0; theme_choices(i); i += SANITIZED ? 4 : 1) {
        const char *language = choice_name(language_choices, i % 8);
        build_cleanly(text(BOOK "count: 14\ntheme: %s\nlanguage: %s\n", theme_choices(i), language));
        assert_has(words_of_book(), "Noto Emoji");
    }
}

TEST(every_theme_has_thirty_stories_in_every_language) {
    static const char *const SECTIONS[] = {"seekers", "goals", "hazard", "item"};
    g_auto(Report) report = {0};
    for (int theme = 0; theme_choices(theme); theme++) {
        g_autoptr(Document) file =
            document_asset(text("templates/themes/%s.yaml", theme_choices(theme)), &report);
        const Node *root = file->root;
        assert_true(node_count(node_get(root, "seekers")) * node_count(node_get(root, "goals")) >= 30);
        for (size_t section = 0; section < G_N_ELEMENTS(SECTIONS); section++) {
            const Node *map = node_get(root, SECTIONS[section]);
            for (guint i = 0; i < node_count(map); i++)
                for (int language = 0; language_choices(language); language++)
                    assert_non_null(node_get(node_value(map, i), choice_name(language_choices, language)));
        }
    }
}

static const char *feature_of(int number, const char *key) {
    const cJSON *value = json_at(read_json(text("out/book/mazes/%03d.json", number)), key);
    return value ? value->valuestring : "";
}

TEST(no_story_comes_twice_and_neighbours_differ_in_kind) {
    build_cleanly("edition: 2\ntemplate: kids\nseed: 2\noutputs: [pdf, json]\ntheme: farm\ncount: 30\n"
                  "labels: {story-1: '{who} seeks {goal}', story-2: '{who} seeks {goal}', story-3: '{who} "
                  "seeks {goal}',\n"
                  "         story-4: '{who} seeks {goal}'}\n");
    assert_string_equal(
        succeed("pdftotext -layout out/book/book.pdf - | tr -s ' ' | grep seeks | sort -u | wc -l").out,
        "30\n");
    assert_has(words_of_book(), "The cow seeks the corn");
    assert_has(words_of_book(), "Keep away from the foxes!");
    for (int number = 1; number < 30; number++)
        assert_string_not_equal(feature_of(number, "puzzle"), feature_of(number + 1, "puzzle"));
}

TEST(a_theme_gives_way_to_the_users_keys) {
    static const char *const KEYS[] = {"puzzle: jumps",  "puzzle: floors", "lesson: multiples\nstep: 3",
                                       "shape-text: AB", "size: 5x5",      "difficulty: 10..20",
                                       "grid: circle",   "ends: none",     "weave: 40"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        build_cleanly(text(BOOK "theme: ocean\ncount: 2\n%s\n", KEYS[i]));
    build_cleanly(BOOK "theme: ocean\nstart-image: owl\n");
    assert_lacks(words_of_book(), "turtle");
    build_cleanly(BOOK "theme: ocean\nmazes: [{count: 1}, {theme: farm}, {theme: none}]\n");
    assert_has(words_of_book(), "turtle");
    assert_has(words_of_book(), "pig");
    assert_lacks(words_of_book(), "octopus");
}

static void write_own_theme(void) {
    write_file("blob.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                           "<circle cx='4' cy='4' r='4' fill='#336699'/><circle cx='4' cy='4' r='1'/></svg>");
    write_file("own.yaml", "seekers: {mouse: 'the {mouse}'}\ngoals: {blob.svg: {en: the blob}}\n");
}

static const char *uses_of(const char *operator) {
    return shell("qpdf --qdf out/book/book.pdf - | grep -ac '%s'", operator).out;
}

TEST(a_users_own_picture_is_stored_once_and_has_line_art) {
    write_own_theme();
    build_cleanly(BOOK "theme: own.yaml\ncount: 6\n");
    assert_has(words_of_book(), "Help the {mouse} find the blob!");
    assert_lacks(words_of_book(), "Noto Emoji");
    assert_string_equal(uses_of(".2 0*.4 0*.6 rg"), "1\n");
    build_cleanly(BOOK "theme: own.yaml\nblack-ink: true\n");
    assert_string_equal(uses_of(".36[0-9]* g"), "0\n"); /* its colour as a grey */
}

static Recipe recipe_of(int number) {
    Recipe recipe;
    assert_null(id_parse(manifest_id(number), &recipe));
    return recipe;
}

TEST(a_themes_ways_run_in_turn_unless_the_user_chooses) {
    write_file("round.yaml",
               "seekers: {mouse: a}\ngoals: {cheese: b}\ndefaults: {ends: [left-right, bottom-top]}\n");
    build_cleanly(BOOK "theme: round.yaml\ncount: 2\n");
    Recipe sideways = recipe_of(1);
    Recipe upward = recipe_of(2);
    assert_true(sideways.ends == ENDS_LEFT_RIGHT && sideways.rows > sideways.columns);
    assert_true(upward.ends == ENDS_BOTTOM_TOP && upward.rows <= upward.columns);
    build_cleanly(BOOK "theme: round.yaml\ncount: 2\norientation: landscape\n");
    assert_int_equal(recipe_of(2).ends, ENDS_RIGHT_LEFT);
    build_cleanly(BOOK "theme: round.yaml\ncount: 2\nends: corners\n");
    assert_int_equal(recipe_of(2).ends, ENDS_CORNERS);
}

/* It is not symmetrical, and it is turned on some of these pages. */
TEST(a_character_is_large_at_any_gate_and_is_stored_once) {
    write_file("flag.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
               "<path d='M0 0H9V6L0 9Z' fill='red'/><circle cx='2' cy='2' r='1' fill='#336699'/></svg>");
    write_file("flag.yaml", "seekers: {flag.svg: a}\ngoals: {anchor: b}\n");
    build_cleanly(BOOK "theme: flag.yaml\ncount: 9\nfront-matter: none\ndifficulty: 40\n"
                       "ends: [left-right, right-left, bottom-top]\n"
                       "grid: [square, square, square, hex, hex, hex, circle, circle, circle]\n");
    for (int page = 1; page <= 9; page++) {
        g_autoptr(Ink) ink = ink_read("out/book/book.pdf", page, 20);
        assert_that(box_height(ink_bounds(ink, is_red)) > 20, "on page %d it is under an inch high", page);
    }
    assert_string_equal(uses_of(".2 0*.4 0*.6 rg"), "1\n");
}

TEST(a_warning_names_its_page_size_where_there_are_several) {
    Run run = build_config("seed: 1\noutputs: pdf\nsize: 90\npage: [letter, a6]\n");
    assert_has(run.err, "(page: a6)");
    assert_lacks(build_config("seed: 1\noutputs: pdf\nsize: 90\npage: a6\n").err, "(page: ");
}

static bool fifth_has_the_key_picture(const char *puzzle) {
    const char *pages[2];
    for (int i = 0; i < 2; i++) {
        build_cleanly(
            text("edition: 2\ntemplate: kids\nseed: 1\noutputs: svg\ncount: 5\nsize: 9x9\npuzzle: %s\n%s",
                 puzzle, i ? "start-image: key\n" : ""));
        pages[i] = read_file("out/book/mazes/005.svg");
    }
    return g_str_equal(pages[0], pages[1]);
}

TEST(a_templates_key_does_not_start_a_maze_of_keys) {
    assert_true(fifth_has_the_key_picture("maze"));
    assert_false(fifth_has_the_key_picture("keys"));
}

/* A mirrored picture lies to the left of its own origin. */
TEST(a_characters_heavy_outline_follows_it_when_it_is_turned) {
    Host host = mazepress_system_host();
    g_auto(Report) report = {0};
    g_autoptr(Drawing) picture = picture_load(&host, NULL, &(Node){.text = "t-rex"}, &report);
    g_autoptr(Drawing) left = clip_art_new(picture);
    g_autoptr(Drawing) right = clip_art_mirrored(left);
    const Drawing *const characters[] = {left, right};
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        g_autoptr(Drawing) page = drawing_new(picture->size);
        clip_art_add_emphasis(page, characters[i], IDENTITY, 0.03);
        const Mark *edge = drawing_mark(page, 0);
        Box outline = transform_box(edge->transform, drawing_bounds(edge->group->line_art));
        Box ink = drawing_bounds(characters[i]);
        assert_true(point_distance(box_center(outline), box_center(ink)) < box_width(ink) / 20);
    }
}

TEST(a_template_may_bring_a_theme) {
    succeed("mkdir design");
    write_file("design/cast.yaml", "seekers: {mouse: Pip}\ngoals: {cheese: lunch}\n");
    write_file("design/own.yaml", "based-on: classic\ndefaults: {theme: cast.yaml}\n");
    build_cleanly("edition: 2\ntemplate: design/own.yaml\noutputs: pdf\nseed: 1\ndifficulty: 30\n");
    assert_has(words_of_book(), "Help Pip find lunch!");
}

TEST(a_faulty_theme_is_refused) {
    write_own_theme();
    assert_config_refused("theme: own.yaml\nlanguage: de\n", "no words in the book's language");
    assert_config_refused("theme: ocaen\n", "did you mean \"ocean\"");
    assert_refused("MAZEPRESS_PICTURES=nowhere mazepress maze --theme ocean -o m.pdf",
                   "library is not installed");
    static const char *const FAULTS[][2] = {
        {"seekers: {mouse: a}\n", "from 1 to 64 goals"},
        {"- a list\n", "error"},
        {"seekers: {mouse: [a]}\ngoals: {key: b}\n", "error"},
        {"seekers: {mouse: a}\ngoals: {key: b}\nhazard: [a, b]\n", "expected one picture"},
        {"seekers: {mouse: a}\ngoals: {key: b}\nsettings: [{skyline: sea}]\n", "skyline"},
        {"seekers: {mouse: a}\ngoals: {key: b}\ndefaults: {title: T}\n", "a theme cannot set title"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        write_file("own.yaml", FAULTS[i][0]);
        assert_config_refused("theme: own.yaml\n", FAULTS[i][1]);
    }
}

TEST(a_vendors_colour_book_of_fifty_is_small_and_all_vectors) {
    build_cleanly(BOOK "theme: space\ncount: 50\nprinter: kdp\npaper-stock: premium-color\n");
    assert_true(strtol(succeed("wc -c < out/book/book.pdf").out, NULL, 10) < 2000000);
    assert_lacks(succeed("pdfimages -list out/book/book.pdf").out, " image ");
    assert_string_equal(succeed("pdftoppm -r 20 -l 8 out/book/book.pdf page").err, "");
}

/* The walls and the floor must be the same with scenery as without. */
TEST(scenery_keeps_off_the_maze) {
    write_file("bare.yaml", "seekers: {turtle: a}\ngoals: {anchor: b}\ndefaults: {shape: [star, none]}\n");
    succeed(
        "(cat bare.yaml; echo 'scenery: {large: [red-square, red-square], small: [red-square, red-square], "
        "sky: [red-square]}') > full.yaml");
    for (int seed = 1; seed <= 3; seed++) {
        for (const char *const *name = (const char *[]){"bare", "full", NULL}; *name; name++)
            succeed("mazepress maze --template kids --theme %s.yaml --seed %d --difficulty 40 -o m.pdf && "
                    "pdftoppm -r 40 -singlefile m.pdf %s",
                    *name, seed, *name);
        /* Counts the pixels that differ, and those of them that were white: the floor, a halo or the margin.
         */
        const char *counts =
            succeed(
                "perl -e 'local $/; ($a, $b) = <>; for ($i = length($a) - 3; $i > 20; $i -= 3) {"
                "next if substr($a, $i, 3) eq substr($b, $i, 3); $all++;"
                "$white++ if substr($a, $i, 3) eq \"\\xff\\xff\\xff\" } print $all > 1000, q( ), $white + 0' "
                "bare.ppm full.ppm")
                .out;
        assert_string_equal(counts, "1 0");
    }
}

TEST(a_blended_picture_is_opaque_and_looks_much_the_same) {
    static const char *const NAMES[] = {"tropical-fish", "princess", "seal", "mammoth"};
    enum { SIDE = 100 };
    Host host = mazepress_system_host();
    g_auto(Report) report = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Drawing) picture = picture_load(&host, NULL, &(Node){.text = (char *)NAMES[i]}, &report);
        g_autoptr(Drawing) blended = drawing_blended(picture);
        assert_true(drawing_has_transparency(picture));
        assert_false(drawing_has_transparency(blended));
        g_autoptr(Raster) before = raster_new(SIDE, SIDE, NULL);
        g_autoptr(Raster) after = raster_new(SIDE, SIDE, NULL);
        raster_paint(before, picture, SIDE / picture->size.width);
        raster_paint(after, blended, SIDE / picture->size.width);
        int difference = 0;
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
            difference += color_distance(RGB(before->pixels[pixel]), RGB(after->pixels[pixel]));
        assert_that(difference < 12 * SIDE * SIDE, "%s differs by %d", NAMES[i], difference);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_theme_builds_a_round_of_its_pages_without_a_warning),
        IN_SCRATCH(every_theme_has_thirty_stories_in_every_language),
        IN_SCRATCH(no_story_comes_twice_and_neighbours_differ_in_kind),
        IN_SCRATCH(a_theme_gives_way_to_the_users_keys),
        IN_SCRATCH(a_users_own_picture_is_stored_once_and_has_line_art),
        IN_SCRATCH(a_themes_ways_run_in_turn_unless_the_user_chooses),
        IN_SCRATCH(a_character_is_large_at_any_gate_and_is_stored_once),
        IN_SCRATCH(a_warning_names_its_page_size_where_there_are_several),
        IN_SCRATCH(a_templates_key_does_not_start_a_maze_of_keys),
        IN_SCRATCH(a_template_may_bring_a_theme),
        IN_SCRATCH(a_faulty_theme_is_refused),
        IN_SCRATCH(a_vendors_colour_book_of_fifty_is_small_and_all_vectors),
        IN_SCRATCH(scenery_keeps_off_the_maze),
        cmocka_unit_test(a_characters_heavy_outline_follows_it_when_it_is_turned),
        cmocka_unit_test(a_blended_picture_is_opaque_and_looks_much_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
