#include "base/spelling.h"
#include "grid/shape.h"
#include "support/cuts.h"

static const char *const MAZES[] = {"--size 9x7",
                                    "--size 8 --style rounded --braid 40",
                                    "--grid hex --size 8",
                                    "--grid triangle --size 12x6",
                                    "--grid circle --size 5",
                                    "--grid octagon --size 5",
                                    "--grid brick --size 7",
                                    "--grid pentagon --size 6",
                                    "--grid voronoi --size 7",
                                    "--grid block --size 13",
                                    "--shape heart --size 12",
                                    "--shape ring --grid hex --size 14"};

static void assert_measures(const char *path, const char *stats, double kerf) {
    g_auto(Cuts) cuts = cuts_read(path, kerf > 0 ? "cut" : NULL);
    assert_that(fabs(box_width(cuts.bounds) - 120 - kerf) < 0.02, "%s is %g wide:\n%s", path,
                box_width(cuts.bounds), stats);
    assert_near(box_height(cuts.bounds), stat_of(stats, "height-mm") + kerf, 0.02);
    assert_near(cuts.length, stat_of(stats, kerf > 0 ? "cut-length-mm" : "marked-length-mm"), 0.3);
    assert_near(cuts_doubled(&cuts), 0, 0.05);
    if (kerf == 0)
        return;
    assert_int_equal(cuts.open, 0);
    assert_int_equal(cuts_pieces(&cuts, kerf), stat_of(stats, "pieces"));
}

TEST(every_grid_has_the_size_and_the_pieces_that_are_reported) {
    static const char *const MODES[] = {"lines", "passages --dxf-version r12", "outlines --kerf 0.2mm",
                                        "outlines --kerf 0.2mm --frame --dxf-version r12 --cutter cricut",
                                        "outlines --kerf 0.2mm --backing --hanger"};
    for (size_t maze = 0; maze < G_N_ELEMENTS(MAZES); maze++)
        for (size_t mode = 0; mode < G_N_ELEMENTS(MODES); mode++) {
            Run run =
                succeed("mazepress maze --seed %zu %s --width 120mm --laser %s --stats -o m.svg -o m.dxf",
                        maze + mode, MAZES[maze], MODES[mode]);
            double kerf = strstr(MODES[mode], "kerf") ? 0.2 : 0;
            assert_measures("m.svg", run.out, kerf);
            assert_measures("m.dxf", run.out, kerf);
        }
}

TEST(walls_that_fall_apart_are_told_with_a_cure_that_works) {
    Run open = succeed("mazepress maze --seed 1 --size 8 --laser outlines -o m.svg");
    assert_has(open.err, "fall into 2 pieces");
    assert_has(open.err, "frame: true");
    for (size_t maze = 2; maze < G_N_ELEMENTS(MAZES) - 1; maze++)
        for (int sealed = 0; sealed < 2; sealed++) {
            Run run = succeed("mazepress maze --seed 2 %s --laser outlines %s -o m.svg", MAZES[maze],
                              sealed ? "--ends none" : "--frame");
            g_auto(Cuts) cuts = cuts_read("m.svg", "cut");
            assert_int_equal(cuts_pieces(&cuts, 0), 1);
            assert_lacks(run.err, "warning");
        }
    assert_has(succeed("mazepress maze --laser outlines --frame --wall-width 0.8mm -o m.svg").err, "fragile");
}

TEST(lines_are_the_fewest_strokes_in_a_short_order) {
    enum { SIDE = 30, CELL = 4 };
    succeed("mazepress maze --seed 3 --size %d --cell-size %dmm --algorithm kruskal --laser lines -o m.svg",
            SIDE, CELL);
    g_auto(Cuts) cuts = cuts_read("m.svg", "score");
    bool has_end[SIDE + 1][SIDE + 1] = {0};
    for (guint i = 0; i < cuts.strokes->len; i++) {
        const GArray *stroke = cuts.strokes->pdata[i];
        const Point ends[] = {g_array_index(stroke, Point, 0), g_array_index(stroke, Point, stroke->len - 1)};
        for (int end = 0; end < 2; end++) {
            long x = lround((ends[end].x - cuts.bounds.left) / CELL);
            long y = lround((ends[end].y - cuts.bounds.top) / CELL);
            assert_false(has_end[x][y]); /* two ends at one corner could have been joined */
            has_end[x][y] = true;
        }
    }
    assert_near(cuts.length, CELL * ((SIDE + 1) * (SIDE + 1) - 2), 0.01);
    assert_true(cuts_travel(&cuts) < 2.2 * CELL * cuts.strokes->len);
}

TEST(round_walls_are_true_arcs_with_few_points) {
    succeed("mazepress maze --seed 1 --grid circle --size 6 --laser lines -o m.dxf -o m.json");
    g_auto(Cuts) cuts = cuts_read("m.dxf", "score");
    assert_true(cuts.arcs > 20);
    assert_true(cuts.vertices < 1.2 * cJSON_GetArraySize(json_at(read_json("m.json"), "walls")));
    succeed("mazepress maze --size 1 --ends none --laser outlines -o m.svg");
    g_auto(Cuts) box = cuts_read("m.svg", "cut");
    assert_int_equal(box.vertices, 8);
}

TEST(marks_come_before_cuts_and_inner_cuts_before_outer) {
    succeed("mazepress maze --seed 1 --size 8 --braid 50 --laser outlines --frame --title 'A<b>&' --solution "
            "-o m.svg");
    const char *svg = read_file("m.svg");
    assert_true(strstr(svg, "id=\"title\"") && strstr(svg, "id=\"title\"") < strstr(svg, "id=\"solution\"") &&
                strstr(svg, "id=\"solution\"") < strstr(svg, "id=\"cut\""));
    assert_false(g_regex_match_simple("transform|clip|style|<use|<text|<rect|<b>", svg, 0, 0));
    g_auto(Cuts) cuts = cuts_read("m.svg", "cut");
    g_auto(Cuts) all = cuts_read("m.svg", NULL);
    assert_true(cuts.strokes->len > 3 && all.bounds.left > 0 && all.bounds.top > 0);
    for (guint early = 0; early < cuts.strokes->len; early++)
        for (guint late = early + 1; late < cuts.strokes->len; late++)
            assert_false(box_contains(cuts_stroke_bounds(&cuts, early), cuts_stroke_bounds(&cuts, late)));
}

TEST(a_build_keeps_the_solution_in_a_file_of_its_own) {
    build_config("laser: outlines\nbacking: 4mm\ncut-color: \"#123456\"\ncount: 2\nsize: 6\noutputs: [svg, "
                 "dxf, png]\n");
    assert_true(exists("out/book/cut/002.dxf") && exists("out/book/mazes/002.png") &&
                !exists("out/book/mazes/002.svg"));
    assert_lacks(read_file("out/book/cut/001.svg"), "solution");
    assert_has(read_file("out/book/cut/001-solution.dxf"), "SOLUTION");
    assert_has(read_file("out/book/cut/001.svg"), "stroke=\"#123456\"");
    assert_int_equal(json_int(json_at(manifest_maze(1), "cut"), "pieces"), 1);
}

TEST(impossible_settings_give_a_figure_that_works) {
    static const struct {
        const char *flags, *faulty_flag, *message;
    } CASES[] = {
        {"--laser outlines --kerf 0.5mm", "--wall-width 0.3mm", "thinner than the kerf"},
        {"--laser outlines --wall-width 3mm --size 30", "--width 60mm", "no room for corridors"},
        {"--laser outlines --kerf 0.9mm --grid block --size 41", "--width 30mm", "no room for corridors"},
        {"--laser kit --size 8", "--width 70mm", "needs corridors of 7 mm"},
        {"--laser kit --grid circle --size 4", "--cell-size 8mm", "needs corridors of 7 mm"},
        {"--laser kit --size 12", "--sheet 100x100mm", "larger than a sheet"},
        {"--laser outlines", "--weave 50", "bridges"},
    };
    g_autoptr(GRegex) figure = g_regex_new("hint:.*? ([a-z-]+): ([0-9.x]+(mm)?)", 0, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Run run = shell("mazepress maze --seed 1 %s %s -o m.svg", CASES[i].flags, CASES[i].faulty_flag);
        assert_int_equal(run.status, 2);
        assert_has(run.err, CASES[i].message);
        g_auto(GStrv) hint = g_regex_split(figure, run.err, 0);
        assert_true(g_strv_length(hint) > 2);
        succeed("mazepress maze --seed 1 %s --%s %s -o m.svg", CASES[i].flags, hint[1], hint[2]);
    }
    assert_refused("mazepress maze --laser lines --cutter glowforge -o m.dxf", "takes no DXF");
    assert_refused("mazepress maze --laser lines --frame -o m.svg", "a frame holds walls");
}

TEST(the_test_piece_has_ten_bare_cuts_and_slots_for_the_ball) {
    succeed("mazepress maze --laser test --ball 8mm --kerf 0.2mm -o test.svg");
    g_auto(Cuts) cuts = cuts_read("test.svg", "cut");
    assert_int_equal(cuts.open, 8);
    assert_near(cuts_doubled(&cuts), 0, 0.01);
    int slots = 0;
    for (guint i = 0; i < cuts.strokes->len; i++) {
        double height = box_height(cuts_stroke_bounds(&cuts, i)) + 0.2;
        if (fabs(height - 9) < 0.01 || fabs(height - 12) < 0.01)
            slots++;
    }
    assert_int_equal(slots, 2);
}

TEST(a_title_lies_on_the_material_of_any_shape) {
    static const char *const PLATES[] = {"--laser outlines --backing --width 120mm",
                                         "--laser outlines --frame --width 150mm"};
    for (int shape = 0; shape_choices(shape); shape++) {
        succeed("mazepress maze --seed 1 --shape %s --title 'Merry Christmas' %s -o m.svg",
                choice_name(shape_choices, shape), PLATES[shape % 2]);
        g_auto(Cuts) cuts = cuts_read("m.svg", "cut");
        g_auto(Cuts) title = cuts_read("m.svg", "title");
        assert_that(cuts_hold(&cuts, title.bounds), "the title leaves the %s", shape_choices(shape));
    }
}

TEST(bare_lines_fill_their_sheet) {
    succeed("mazepress maze --seed 1 --laser lines --size 40x50 --sheet a4 -o m.svg");
    g_auto(Cuts) cuts = cuts_read("m.svg", NULL);
    assert_near(box_width(cuts.bounds), 188, 2.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_grid_has_the_size_and_the_pieces_that_are_reported),
        IN_SCRATCH(walls_that_fall_apart_are_told_with_a_cure_that_works),
        IN_SCRATCH(lines_are_the_fewest_strokes_in_a_short_order),
        IN_SCRATCH(round_walls_are_true_arcs_with_few_points),
        IN_SCRATCH(marks_come_before_cuts_and_inner_cuts_before_outer),
        IN_SCRATCH(a_build_keeps_the_solution_in_a_file_of_its_own),
        IN_SCRATCH(impossible_settings_give_a_figure_that_works),
        IN_SCRATCH(the_test_piece_has_ten_bare_cuts_and_slots_for_the_ball),
        IN_SCRATCH(a_title_lies_on_the_material_of_any_shape),
        IN_SCRATCH(bare_lines_fill_their_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
