#include "support/graph.h"
#include "support/ink.h"

#define SVG(body)                                                                                            \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' viewBox='0 0 100 "       \
    "100'>" body "</svg>"

static void draw_disc(const char *path, int side, double ground, double ground_alpha, double red,
                      double green, double blue) {
    g_autoptr(Ink) ink = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(ink);
    cairo_set_source_rgba(cairo, ground, ground, ground, ground_alpha);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, red, green, blue);
    cairo_arc(cairo, side / 2.0, side / 2.0, side * 0.4, 0, 2 * PI);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_write_to_png(ink, path);
}

static int cells_of(const char *flags) {
    succeed("mazepress maze %s -o m.json", flags);
    g_auto(Graph) graph = graph_of_json(read_json("m.json"));
    assert_perfect(&graph, flags);
    return graph.cells;
}

TEST(a_silhouette_may_be_transparent_or_on_white_in_any_colour) {
    draw_disc("black.png", 300, 1, 1, 0, 0, 0);
    draw_disc("yellow.png", 1700, 1, 1, 1, 1, 0);
    draw_disc("pale.png", 300, 1, 1, 0.8, 0.8, 0.8);
    draw_disc("white.png", 64, 0, 0, 1, 1, 1);
    write_file("disc.svg", SVG("<circle cx='50' cy='50' r='30' fill='teal'/>"));
    static const char *const FILES[] = {"black.png", "yellow.png", "pale.png", "white.png", "disc.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        assert_near(cells_of(text("--size 20 --shape %s", FILES[i])), cells_of("--size 20 --shape circle"),
                    22);
}

#define GROUND(fill) "<rect width='100' height='100' fill='" fill "'/>"
#define DISC(paint) "<circle cx='50' cy='50' r='35' " paint "/>"

TEST(edition_2_finds_the_figure_where_edition_1_warns) {
    static const char *const PICTURES[] = {
        SVG(GROUND("navy") DISC("fill='ivory'")),
        SVG(GROUND("skyblue") DISC("fill='#222'") "<circle cx='4' cy='9' r='1.5'/>"),
        SVG("<linearGradient id='g'><stop stop-color='red'/><stop offset='1' "
            "stop-color='blue'/></linearGradient>" GROUND("url(#g)") DISC("fill='lime'")),
        SVG(GROUND("white") DISC("fill='none' stroke='black' stroke-width='3'")),
        SVG(DISC("fill='none' stroke='black' stroke-width='3' stroke-dasharray='52 3'")),
        SVG("<rect x='5' y='5' width='90' height='90' fill='teal'/>" DISC("fill='gold'")),
    };
    int round = cells_of("--size 20 --shape circle");
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURES); i++) {
        write_file("a.svg", PICTURES[i]);
        Run first = shell("mazepress maze --shape a.svg --size 20 -o m.json");
        assert_has(first.err, "warning: the shape in");
        assert_has(first.err, "edition: 2");
        assert_lacks(succeed("mazepress maze --edition 2 --shape a.svg --size 20 -o m.json").err, "warning");
        g_auto(Graph) graph = graph_of_json(read_json("m.json"));
        assert_near(graph.cells, round, 22);
    }
}

TEST(a_bold_ring_keeps_its_hole_and_a_doubtful_shape_is_told) {
    write_file("ring.svg", SVG(DISC("fill='none' stroke='black' stroke-width='22'")));
    assert_near(cells_of("--edition 2 --size 20 --shape ring.svg"), cells_of("--size 20 --shape ring.svg"),
                10);
    static const char *const CASES[][2] = {
        {SVG("<rect x='20' y='10' width='60' height='80'/>"), "plain rectangle"},
        {SVG("<path d='M10 10V90H90' fill='none' stroke='black' stroke-width='3'/>"), "only thin lines"},
        {SVG("<circle cx='30' cy='50' r='30'/><path d='M0 50H100' stroke='black' stroke-width='0.6'/>"),
         "are lost at this size"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("a.svg", CASES[i][0]);
        for (int edition = 1; edition <= 2; edition++)
            assert_has(shell("mazepress maze --edition %d --shape a.svg --size 16 -o m.json", edition).err,
                       CASES[i][1]);
    }
}

TEST(a_loss_is_told_once_and_of_the_size_that_is_printed) {
    write_file("a.svg", SVG("<circle cx='30' cy='50' r='30'/><path d='M0 50H100' stroke='black'/>"));
    Run graded = build_config("shape: a.svg\ndifficulty: easy\ncount: 4\nseed: 1\noutputs: json\n");
    const char *warning = strstr(graded.err, "are lost at this size");
    assert_non_null(warning);
    assert_lacks(warning + 1, "are lost at this size");
    bool is_of_a_printed_maze = false;
    for (int number = 1; number <= 4; number++) {
        Run alone = succeed("mazepress maze --id %s --shape a.svg -o m.json", manifest_id(number));
        const char *share = strstr(alone.err, "small parts");
        is_of_a_printed_maze |= share && strstr(graded.err, text("%.20s", share));
    }
    assert_true(is_of_a_printed_maze);
}

TEST(a_circle_grid_tells_of_the_corners_that_it_leaves_empty) {
    write_file("a.svg", SVG("<path d='M0 0H100L50 100Z'/>"));
    assert_has(succeed("mazepress maze --grid circle --shape a.svg -o m.json").err, "does not reach the");
    assert_lacks(succeed("mazepress maze --grid circle --shape heart -o m.json").err, "warning");
}

TEST(an_id_rebuilds_whichever_edition_read_its_picture_or_font) {
    write_file("a.svg", SVG(GROUND("navy") DISC("fill='ivory'")));
    succeed("cp \"$(fc-match -f '%%{file}' 'Noto Serif:regular')\" own.ttf");
    static const char *const FLAGS[] = {"--shape a.svg", "--picture a.svg", "--shape-text Hi --font own.ttf"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        for (int edition = 1; edition <= 2; edition++) {
            succeed("mazepress maze --edition %d --seed 1 %s -o %d.json", edition, FLAGS[i], edition);
            const char *id = json_at(read_json(text("%d.json", edition)), "id")->valuestring;
            succeed("mazepress maze --id %s %s %s -o again.json && cmp again.json %d.json", id, FLAGS[i],
                    edition == 1 ? "--edition 2" : "", edition);
        }
        assert_false(cJSON_Compare(json_at(read_json("1.json"), "cells"),
                                   json_at(read_json("2.json"), "cells"), true) &&
                     cJSON_Compare(json_at(read_json("1.json"), "solution"),
                                   json_at(read_json("2.json"), "solution"), true));
    }
}

TEST(separate_parts_and_letters_are_linked) {
    write_file("three.svg", SVG("<circle cx='20' cy='20' r='18'/><circle cx='80' cy='25' r='18'/><rect "
                                "x='10' y='70' width='80' height='25'/>"));
    assert_near(cells_of("--size 30 --shape three.svg"), 400, 70);
    assert_true(cells_of("--shape-text 'Hi 10' --grid hex") > 300);
    succeed("mazepress maze --shape-text III -o m.json");
    const cJSON *maze = read_json("m.json"), *cells = json_at(maze, "cells");
    double start = cJSON_GetArrayItem(cells, json_int(maze, "start"))->child->valuedouble;
    assert_true(cJSON_GetArrayItem(cells, json_int(maze, "finish"))->child->valuedouble - start >
                0.7 * json_at(maze, "size")->child->valueint);
}

TEST(the_way_ends_in_the_last_letter) {
    succeed("mazepress maze --shape-text 'Number 1' --font 'Noto Serif' --seed 1 -o m.json");
    const cJSON *maze = read_json("m.json");
    const cJSON *finish = cJSON_GetArrayItem(json_at(maze, "cells"), json_int(maze, "finish"));
    assert_true(finish->child->next->valuedouble > 0.8 * json_at(maze, "size")->child->next->valueint);
}

TEST(a_picture_that_cannot_be_used_says_why) {
    draw_disc("blank.png", 50, 1, 1, 1, 1, 1);
    draw_disc("good.png", 300, 1, 1, 0, 0, 0);
    write_file("blank.svg", SVG(""));
    write_file("hair.svg", SVG("<path d='M0 0L100 100' stroke='black' stroke-width='0.2'/>"));
    succeed(": > zero.png; echo text > text.png; echo '<svg' > broken.svg; head -c 200 good.png > cut.png; "
            "truncate -s 65M huge.png");
    /* Only a header, for 20,000 x 20,000 pixels. */
    succeed("printf "
            "'\\x89PNG\\r\\n\\x1a\\n\\0\\0\\0\\rIHDR\\0\\0\\x4e\\x20\\0\\0\\x4e\\x20\\x08\\0\\0\\0\\0\\xc6\\x"
            "1b\\x19\\xe5\\0\\0\\0\\1IDAT\\0' > vast.png");
    static const char *const CASES[][2] = {
        {"blank.png", "is empty"},
        {"blank.svg", "is empty"},
        {"zero.png", "it is empty"},
        {"text.png", "as a picture"},
        {"broken.svg", "as a picture"},
        {"cut.png", "as a picture"},
        {"huge.png", "limit of 64 MiB"},
        {"vast.png", "limit of 100 megapixels"},
        {"missing.png", "cannot read"},
        {"hair.svg --size 30", "too fine"},
        {"haert", "did you mean \"heart\""},
        {"star --size 5", "too fine for this size\nhint: try size"},
        {"heart --size 20 --start 1,20", "a cell that the shape removed"},
        {"heart --shape-text A", "only one of"},
        {"heart --grid block", "cannot have a shape"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(text("mazepress maze -o m.svg --shape %s", CASES[i][0]), CASES[i][1]);
}

TEST(the_size_that_a_hint_gives_works) {
    static const char *const FLAGS[] = {"--shape star --size 5",
                                        "--shape cat --size 4 --grid triangle",
                                        "--shape-text WORDS --size 10",
                                        "--picture dinosaur --size 12",
                                        "--picture cat --grid block --size 21",
                                        "--shape butterfly --grid circle --size 2",
                                        "--shape-text Will --grid voronoi --size 6"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        const char *hint = strstr(shell("mazepress maze %s -o m.json", FLAGS[i]).err, "try size ");
        assert_non_null(hint);
        g_autoptr(GRegex) size = g_regex_new("size [0-9]+", 0, 0, NULL);
        g_autofree char *larger = g_regex_replace_literal(
            size, FLAGS[i], -1, 0, text("%.*s", (int)strcspn(hint + 4, ",\n"), hint + 4), 0, NULL);
        cells_of(larger);
    }
}

/* The share of cells at which the way runs straight on, among those on the solution or off it. */
static double straight_share(const Maze *maze, const bool *on_solution, bool on) {
    double straight = 0, all = 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        all += on_solution[cell] == on;
        straight += on_solution[cell] == on && (maze->open[cell] == 5 || maze->open[cell] == 10);
    }
    return straight / all;
}

TEST(a_solution_draws_its_picture_in_the_same_texture_as_the_rest) {
    g_autoptr(Shape) disc = shape_built_in(FIRST_BUILT_IN_SHAPE + 2);
    for (int seed = 0; seed < 12; seed++) {
        Recipe recipe = recipe_of(0, 64 + seed % 2, 64, seed);
        recipe.picture = disc->number;
        recipe.silhouette = disc;
        g_autoptr(Maze) maze = make_maze(recipe);
        g_autofree bool *on_solution = g_new0(bool, maze->grid->cell_count);
        int outside = 0;
        for (uint32_t step = 0; step < maze->solution_length; step++)
            on_solution[maze->solution[step]] = true;
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
            double radius = hypot(grid_column(maze->grid, cell) - 31.5, grid_row(maze->grid, cell) - 31.5);
            assert_true(on_solution[cell] || radius > 27.5);
            outside += on_solution[cell] && radius > 32.5;
        }
        assert_true(outside < 12);
        assert_near(straight_share(maze, on_solution, true), straight_share(maze, on_solution, false), 0.1);
    }
}

TEST(marker_images_stay_vectors_where_they_can) {
    write_file("plain.svg", SVG("<g transform='rotate(30 50 50)'><rect x='20' y='20' width='60' height='60' "
                                "rx='9' fill='#f00' stroke='blue' stroke-width='4'/></g>"));
    write_file("shaded.svg",
               SVG("<linearGradient id='g'><stop stop-color='red'/><stop offset='1' "
                   "stop-color='blue'/></linearGradient><circle cx='50' cy='50' r='50' fill='url(#g)'/>"));
    draw_disc("disc.png", 300, 0, 0, 1, 0, 0);
    assert_lacks(succeed("mazepress maze --start-image plain.svg --finish-image cheese -o m.pdf").err,
                 "warning");
    assert_lacks(pdf_source("m.pdf"), "/Subtype /Image");
    g_autoptr(Ink) page = ink_read("m.pdf", 1, 72);
    assert_true(ink_patches(page, is_red, 25, NULL) >= 1);
    assert_lacks(succeed("mazepress maze --start-image shaded.svg -o m.svg").err, "warning");
    assert_has(read_file("m.svg"), "<linearGradient");
    succeed("mazepress maze --start-image disc.png -o m.svg -o m.pdf");
    g_autoptr(Ink) svg = ink_read("m.svg", 1, 72), pdf = ink_read("m.pdf", 1, 72);
    assert_true(ink_patches(svg, is_red, 25, NULL) == 1 && ink_patches(pdf, is_red, 25, NULL) == 1);
    assert_lacks(succeed("for image in $(MAZEPRESS_PICTURES=nowhere mazepress list images 2>/dev/null); do "
                         "mazepress maze --start-image $image -o "
                         "m.svg || exit; done")
                     .err,
                 "warning");
}

TEST(in_edition_1_a_shapes_svg_reads_no_other_file) {
    draw_disc("disc.png", 100, 0, 0, 0, 0, 0);
    g_autofree char *here = g_get_current_dir();
    write_file("peek.svg", text(SVG("<image x:href='disc.png' width='100' height='100'/><image "
                                    "x:href='file://%s/disc.png' width='100' height='100'/>"),
                                here));
    assert_refused("mazepress maze --shape peek.svg -o m.svg", "is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_silhouette_may_be_transparent_or_on_white_in_any_colour),
        IN_SCRATCH(edition_2_finds_the_figure_where_edition_1_warns),
        IN_SCRATCH(a_bold_ring_keeps_its_hole_and_a_doubtful_shape_is_told),
        IN_SCRATCH(a_loss_is_told_once_and_of_the_size_that_is_printed),
        IN_SCRATCH(a_circle_grid_tells_of_the_corners_that_it_leaves_empty),
        IN_SCRATCH(an_id_rebuilds_whichever_edition_read_its_picture_or_font),
        IN_SCRATCH(separate_parts_and_letters_are_linked),
        IN_SCRATCH(the_way_ends_in_the_last_letter),
        IN_SCRATCH(a_picture_that_cannot_be_used_says_why),
        IN_SCRATCH(the_size_that_a_hint_gives_works),
        IN_SCRATCH(a_solution_draws_its_picture_in_the_same_texture_as_the_rest),
        IN_SCRATCH(marker_images_stay_vectors_where_they_can),
        IN_SCRATCH(in_edition_1_a_shapes_svg_reads_no_other_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
