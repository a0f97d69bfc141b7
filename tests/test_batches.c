/* Many pieces on a sheet, each with its name; and files for plotters and other programs. */
#include "laser/lettering.h"
#include "support/cuts.h"
#include "support/ink.h"

#include <mazepress.h>

#define TAG "laser: outlines\nbacking: true\nseed: 1\n"
#define SHEET "out/book/cut/sheet-01"

static int count_of(const char *subject, const char *part) {
    int count = 0;
    for (const char *at = strstr(subject, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

/* The least distance from a point to any of a layer's points, and the most. */
static Point radii_about(Point center, const char *path, const char *layer) {
    g_auto(Cuts) cuts = cuts_read(path, layer);
    Point range = {INFINITY, 0};
    for (guint i = 0; i < cuts.strokes->len; i++)
        for (guint k = 0; k < ((Line *)cuts.strokes->pdata[i])->len; k++) {
            double distance = point_distance(center, line_at(cuts.strokes->pdata[i], k));
            range = (Point){fmin(range.x, distance), fmax(range.y, distance)};
        }
    return range;
}

static Box bounds_of(const char *path, const char *layer) {
    g_auto(Cuts) cuts = cuts_read(path, layer);
    return cuts.bounds;
}

TEST(a_class_of_tags_fits_one_sheet) {
    succeed("mazepress init tags");
    Run run = succeed("mazepress build tags.yaml --outputs dxf --out out/book");
    assert_has(run.out, "cut/sheet-01: 24 parts on 600 x 400 mm, using 39%");
    assert_false(exists("out/book/cut/sheet-02.dxf"));
    assert_int_equal(count_of(read_file(SHEET ".dxf"), "\nCIRCLE\n"), 24);
    g_auto(Cuts) cuts = cuts_read(SHEET ".dxf", "cut");
    assert_int_equal(cuts_pieces(&cuts, -1.98), 24); /* so that they are 2 mm apart */
    const cJSON *sheet = cJSON_GetArrayItem(json_at(read_json("out/book/manifest.json"), "sheets"), 0);
    assert_near(json_at(sheet, "used")->valuedouble, 24 * PI * 35 * 35 / (600 * 400), 0.01);
    assert_int_equal(json_int(json_at(manifest_maze(24), "cut"), "sheet"), 1);
    assert_string_not_equal(manifest_id(1), manifest_id(2));
}

TEST(discs_are_staggered_unless_that_takes_more_sheets) {
    const char *config = TAG "grid: circle\nsize: 2\nwidth: 40mm\noutputs: svg\ncount: %d\nsheet: %s\n";
    build_config(text(config, 8, "135x125mm")); /* straight rows would hold six */
    g_auto(Cuts) cuts = cuts_read(SHEET ".svg", "cut");
    assert_int_equal(cuts_pieces(&cuts, -1.98), 8);
    assert_true(box_contains((Box){4.99, 4.99, 130.01, 120.01}, cuts.bounds));
    assert_has(build_config(text(config, 7, "93x93mm")).out, "sheet-02: 3 parts");
    assert_has(build_config(text(config, 4, "93x93mm")).out, "sheet-01: 4 parts");
    assert_false(exists("out/book/cut/sheet-02.svg"));
}

TEST(pieces_of_mixed_shapes_keep_apart) {
    build_config(TAG "sheet: 200x250mm\noutputs: svg\nsize: 3\nmazes:\n"
                     "- {grid: circle, count: 4, width: 55mm}\n- {grid: circle, count: 3, width: 30mm}\n"
                     "- {count: 2, width: 40mm}\n- {shape: heart, size: 6, count: 3, width: 45mm}\n");
    g_auto(Cuts) cuts = cuts_read(SHEET ".svg", "cut");
    assert_int_equal(cuts_pieces(&cuts, -1.98), 12);
}

TEST(each_row_has_its_name_along_the_rim_at_one_size) {
    write_file("rows.csv", "name\nHEH Example\nNguyễn\nHEHHEHHEH\n");
    build_config(TAG "rows: rows.csv\ntitle: \"{first-name}\"\ntitle-size: 5mm\ngrid: circle\nsize: 3\n"
                     "width: 70mm\noutputs: svg\n");
    Point center = {36, 36};
    double maze_radius = radii_about(center, "out/book/cut/001.svg", "engrave").y;
    for (int number = 1; number <= 3; number++) {
        const char *path = text("out/book/cut/%03d.svg", number);
        Point letters = radii_about(center, path, "title");
        assert_near(radii_about(center, path, "engrave").y, maze_radius, 0.3);
        assert_true(letters.x > maze_radius && letters.y < 34);
        if (number != 2)
            assert_near(letters.y - letters.x, 5, 0.05);
    }
    assert_true(box_width(bounds_of("out/book/cut/003.svg", "title")) >
                2 * box_width(bounds_of("out/book/cut/001.svg", "title")));
}

TEST(a_title_that_cannot_be_as_asked_is_told_of) {
    assert_config_refused(TAG "size: 3\noutputs: svg\ntitle: \"{name}\"\n", "need a roster");
    assert_config_refused(TAG "size: 3\ntitle: Ada\ntitle-place: rim\n", "only a round maze");
    assert_has(build_config(TAG "size: 3\noutputs: svg\ntitle: \"{nome}\"\n").err, "engraved as it is");
    assert_has(build_config(TAG "size: 3\noutputs: svg\ntitle: Maximilian\ntitle-size: 20mm\n").err,
               "only with capitals of");
}

TEST(marks_lie_on_the_piece_and_clear_of_the_title) {
    const char *config = TAG "size: 5\nwidth: 80mm\noutputs: svg\ntitle: Ada\nstart-image: turtle\n"
                             "finish-image: cheese\nedition: %d\n";
    const char *path = "out/book/cut/001.svg";
    assert_has(build_config(text(config, 1)).err, "mark-ends");
    assert_lacks(read_file(path), "score");
    build_config(text(config, 2));
    g_auto(Cuts) plate = cuts_read(path, "cut");
    g_auto(Cuts) pictures = cuts_read(path, "score");
    assert_true(box_height(pictures.bounds) > 60);
    for (guint i = 0; i < pictures.strokes->len; i++)
        assert_true(cuts_hold(&plate, box_grow(cuts_stroke_bounds(&pictures, i), 0.5)));
    assert_true(bounds_of(path, "title").top > pictures.bounds.bottom);
    assert_true(cuts_hold(&plate, bounds_of(path, "title")));
    assert_has(succeed("mazepress maze --laser outlines --size 4 --mark-ends true -o cut.svg").err,
               "no material to mark the start on");
}

TEST(labels_are_words_on_the_piece_and_clear_of_the_maze) {
    const char *const ends[] = {"--ends left-right", "--grid circle --ends top-bottom",
                                "--shape heart --size 9"};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        succeed("mazepress maze --edition 2 --seed 1 --laser lines --backing true --width 90mm --markers "
                "labels %s -o tag.svg",
                ends[i]);
        g_auto(Cuts) plate = cuts_read("tag.svg", "cut");
        g_auto(Cuts) marks = cuts_read("tag.svg", "engrave");
        g_auto(Cuts) walls = cuts_read("tag.svg", "score");
        assert_true(marks.strokes->len >= 2 + strlen("StartFinish"));
        for (guint k = 0; k < marks.strokes->len; k++) {
            Box mark = cuts_stroke_bounds(&marks, k);
            assert_true(cuts_hold(&plate, box_grow(mark, 0.5)));
            assert_false(i == 0 && box_overlaps(mark, walls.bounds));
        }
    }
}

TEST(a_rectangle_grows_only_where_its_marks_stand) {
    const char *maze =
        "mazepress maze --edition 2 --laser lines --backing 5mm --size 6 --width 100mm -o tag.svg";
    for (int seed = 1; seed <= 4; seed++) {
        bool is_at_sides = seed % 2;
        succeed("%s --seed %d --markers labels --ends %s", maze, seed,
                is_at_sides ? "left-right" : "corners");
        g_auto(Cuts) plate = cuts_read("tag.svg", "cut");
        g_auto(Cuts) marks = cuts_read("tag.svg", "engrave");
        Box walls = bounds_of("tag.svg", "score");
        assert_near(box_width(plate.bounds), 100, 0.02);
        assert_true((is_at_sides ? walls.top - plate.bounds.top : walls.left - plate.bounds.left) < 7);
        for (guint k = 0; k < marks.strokes->len; k++)
            assert_true(cuts_hold(&plate, box_grow(cuts_stroke_bounds(&marks, k), 0.5)));
    }
}

TEST(boards_with_names_of_any_length_are_of_one_size) {
    write_file("rows.csv", "name\nAl\nMaximilian\nJo\nWilhelmina\n");
    Run run = build_config("edition: 2\nseed: 1\nrows: rows.csv\ntitle: \"{name}\"\nbit: 3mm\ngrid: hex\n"
                           "size: 6\nmark-ends: true\noutputs: [svg, stl]\n");
    assert_lacks(run.err, "warning"); /* the capitals are large enough to print */
    for (int number = 2; number <= 4; number++) {
        Box board = bounds_of(text("out/book/cut/%03d.svg", number), "cut");
        assert_near(box_width(board), box_width(bounds_of("out/book/cut/001.svg", "cut")), 0.02);
        assert_near(box_height(board), box_height(bounds_of("out/book/cut/001.svg", "cut")),
                    0.1); /* J hangs low */
    }
}

TEST(a_kit_with_pictures_names_no_dot_or_star) {
    succeed("mazepress maze --edition 2 --laser kit --size 3 --finish-image cheese -o kit.pdf");
    const char *steps = pdf_page_text("kit.pdf", 1);
    assert_has(steps, "from the start to the goal");
    assert_lacks(steps, "the dot");
}

/* The bounds of the one hole that is as wide as the ball and its clearance. */
static Box ball_hole(const char *path) {
    g_auto(Cuts) cuts = cuts_read(path, "cut");
    assert_int_equal(cuts.strokes->len, 6);
    for (guint i = 0; i < cuts.strokes->len; i++)
        if (fabs(box_width(cuts_stroke_bounds(&cuts, i)) - 7) < 0.02)
            return cuts_stroke_bounds(&cuts, i);
    fail_msg("%s has no hole for the ball", path);
    return EMPTY_BOX;
}

TEST(a_kit_lets_its_ball_in_and_out_and_fits_the_bed) {
    Run run = build_config("laser: kit\nball-holes: true\ngrid: circle\nsize: 2\ncutter: glowforge\n"
                           "seed: 1\noutputs: svg\n");
    assert_has(run.out, "on 495 x 279 mm");
    Point way_in = box_center(ball_hole("out/book/kit/001-lid.svg"));
    Point way_out = box_center(ball_hole("out/book/kit/001-base.svg"));
    assert_near(point_distance(way_in, box_center(bounds_of("out/book/kit/001-base.svg", "engrave"))), 0,
                0.5);
    assert_near(point_distance(way_out, box_center(bounds_of("out/book/kit/001-base.svg", "cut"))), 0, 0.1);
    assert_true(radii_about(way_in, "out/book/kit/001-walls.svg", "cut").x > 3.4);
    assert_has(pdf_page_text("out/book/kit/assembly.pdf", 1), "hole in the lid");
    assert_has(succeed("mazepress maze --edition 2 --laser kit --size 3 --ball-holes true --finish-image "
                       "cheese -o kit.svg")
                   .err,
               "puts a hole at the goal");
}

TEST(a_plotter_gets_its_paper_and_a_layer_for_each_pen) {
    succeed("mazepress maze --cutter plotter --size 6x8 --title HEH --mark-ends true --solution -o plot.svg");
    const char *svg = read_file("plot.svg");
    assert_has(svg, "width=\"210mm\" height=\"297mm\"");
    assert_has(svg, "inkscape:groupmode=\"layer\" inkscape:label=\"4 solution\"");
    assert_lacks(svg, "evenodd");
    g_auto(Cuts) letters = cuts_read("plot.svg", "title");
    assert_int_equal(letters.open, 3 + 2 + 3);
    assert_near(box_center(bounds_of("plot.svg", "score")).x, 105, 1);
    assert_true(box_contains((Box){9, 9, 201, 288}, bounds_of("plot.svg", NULL)));
}

/* No stroke strays from the font's own letters, and no part of a letter is far from a stroke. */
TEST(single_strokes_follow_the_letters_of_any_script) {
    static const char *const CASES[][2] = {
        {"Noto Sans", "ABGKMNQRWYZ abgkmrtwxz 2468 Chloé Nguyễn Жй 李 محمد"}, {"Andika", "&nri"}};
    Host host = mazepress_system_host();
    Fonts *fonts = fonts_new(&host);
    Typesetter *typesetter = typesetter_new(fonts, "en");
    g_autoptr(Geos) geos = geos_new();
    Transform fit = transform_new(0.05, (Point){0, 0}); /* 50 points to the em */
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Text *words = typeset(typesetter, CASES[i][1], (Font){CASES[i][0], 12}, 0, ALIGN_LEFT);
        Region ink = lettering(geos, words, fit);
        g_autoptr(Lines) strokes = lettering_strokes(geos, words, fit);
        Region drawn = region_around(geos, strokes, 0.2, CORNERS_ROUND);
        assert_int_equal(region_pieces(region_minus(ink, region_grow(drawn, 6, CORNERS_ROUND))), 0);
        assert_int_equal(region_pieces(region_minus(drawn, region_grow(ink, 0.6, CORNERS_ROUND))), 0);
        assert_int_equal(region_pieces(drawn), region_pieces(ink));
    }
    typesetter_free(typesetter);
    fonts_free(fonts);
}

/* OpenSCAD takes only filled shapes from an SVG, ignores a DXF's bulges, and extrudes every layer. */
TEST(openscad_gets_only_the_walls_without_arcs) {
    succeed("mazepress maze --cutter openscad --grid circle --size 3 --frame true --hanger true --width 80mm "
            "--title Ada -o walls.svg -o walls.dxf");
    assert_int_equal(count_of(read_file("walls.svg"), "<path fill=\"#ff0000\" fill-rule=\"evenodd\""), 1);
    assert_int_equal(count_of(read_file("walls.svg"), "<path"), 1);
    assert_int_equal(count_of(read_file("walls.dxf"), "\nCIRCLE\n"), 1);
    assert_lacks(strstr(read_file("walls.dxf"), "ENTITIES"), "\n 42\n");
    g_auto(Cuts) cuts = cuts_read("walls.dxf", NULL);
    assert_int_equal(cuts_pieces(&cuts, 0), 1);
    assert_near(box_width(cuts.bounds), 80, 0.02);
    assert_refused("mazepress maze --cutter openscad --laser lines -o walls.svg", "walls that have a width");
    assert_refused("mazepress maze --cutter openscad --dxf-version r12 -o walls.dxf", "R12");
}

TEST(a_pdf_is_at_true_size_with_the_stroke_that_was_asked_for) {
    build_config(TAG "size: 3\nwidth: 50mm\nsheet: 100x80mm\nstroke-width: 1mm\noutputs: [cut-pdf, svg]\n");
    assert_near(pdf_page_size(SHEET ".pdf", 1).width / MM, 100, 0.01);
    g_autoptr(Ink) ink = ink_read(SHEET ".pdf", 1, 254);
    assert_near(box_width(ink_bounds(ink, is_red)), 510, 2);
    assert_has(read_file(SHEET ".svg"), "stroke-width=\"1\"");
}

TEST(the_library_shows_sheets_and_layers_before_any_file_is_made) {
    MazepressHost host = mazepress_system_host();
    MazepressProject *project = mazepress_open(
        &(MazepressOptions){&host,
                            .text = TAG "size: 3\nwidth: 50mm\ncount: 3\nsheet: 120x70mm\noutputs: svg\n"},
        NULL);
    assert_true(mazepress_make(project, NULL));
    MazepressSheet sheet;
    assert_true(mazepress_sheet(project, 1, &sheet));
    assert_string_equal(sheet.name, "cut/sheet-02");
    assert_near(sheet.used, 50.0 * 50 / (120 * 70), 0.01);
    assert_false(mazepress_sheet(project, 2, &sheet));
    MazepressMaze maze;
    mazepress_maze(project, 2, &maze);
    assert_int_equal(maze.cut.sheet, 2);

    MazepressLayer layer;
    assert_true(mazepress_cut_layer(project, MAZEPRESS_OF_MAZE, 0, 1, &layer));
    assert_string_equal(layer.name, "solution");
    assert_false(mazepress_cut_layer(project, MAZEPRESS_OF_SHEET, 0, 2, &layer));
    assert_true(mazepress_cut_layer(project, MAZEPRESS_OF_SHEET, 0, 1, &layer));
    assert_int_equal(layer.color, 0xff0000);
    assert_near(layer.length, 2 * maze.cut.cut_length, 0.1);

    MazepressBytes svg;
    for (int subject = MAZEPRESS_OF_MAZE; subject <= MAZEPRESS_OF_SHEET; subject++)
        for (unsigned layers = MAZEPRESS_AS_FINISHED; layers <= layer.bit; layers += layer.bit) {
            assert_true(mazepress_cut_preview(project, (MazepressCutSubject)subject, 0, layers, &svg, NULL));
            assert_true(g_file_set_contents("shown.svg", (char *)svg.data, (gssize)svg.size, NULL));
            free(svg.data);
            g_autoptr(Ink) ink = ink_read("shown.svg", 1, 300);
            assert_int_equal(box_is_empty(ink_bounds(ink, is_dark)), layers != MAZEPRESS_AS_FINISHED);
            assert_true(!box_is_empty(ink_bounds(ink, is_colored)));
        }
    assert_false(mazepress_cut_preview(project, MAZEPRESS_OF_SHEET, 2, MAZEPRESS_AS_FINISHED, &svg, NULL));
    mazepress_close(project);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_class_of_tags_fits_one_sheet),
        IN_SCRATCH(discs_are_staggered_unless_that_takes_more_sheets),
        IN_SCRATCH(pieces_of_mixed_shapes_keep_apart),
        IN_SCRATCH(each_row_has_its_name_along_the_rim_at_one_size),
        IN_SCRATCH(a_title_that_cannot_be_as_asked_is_told_of),
        IN_SCRATCH(marks_lie_on_the_piece_and_clear_of_the_title),
        IN_SCRATCH(labels_are_words_on_the_piece_and_clear_of_the_maze),
        IN_SCRATCH(a_rectangle_grows_only_where_its_marks_stand),
        IN_SCRATCH(boards_with_names_of_any_length_are_of_one_size),
        IN_SCRATCH(a_kit_with_pictures_names_no_dot_or_star),
        IN_SCRATCH(a_kit_lets_its_ball_in_and_out_and_fits_the_bed),
        IN_SCRATCH(a_plotter_gets_its_paper_and_a_layer_for_each_pen),
        IN_SCRATCH(single_strokes_follow_the_letters_of_any_script),
        IN_SCRATCH(openscad_gets_only_the_walls_without_arcs),
        IN_SCRATCH(a_pdf_is_at_true_size_with_the_stroke_that_was_asked_for),
        IN_SCRATCH(the_library_shows_sheets_and_layers_before_any_file_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
