#include "support/cuts.h"
#include "support/ink.h"

#define KIT "out/book/kit/"

TEST(the_ball_rolls_through_one_region_on_every_grid) {
    static const char *const MAZES[] = {"size: 6",
                                        "size: 6\nstyle: rounded\nwidth: 85mm",
                                        "grid: hex\nsize: 6",
                                        "grid: triangle\nsize: 8x4",
                                        "grid: circle\nsize: 4",
                                        "grid: octagon\nsize: 4",
                                        "grid: brick\nsize: 5",
                                        "grid: pentagon\nsize: 4",
                                        "grid: voronoi\nsize: 5",
                                        "grid: block\nsize: 9",
                                        "shape: heart\nsize: 9"};
    for (size_t i = 0; i < G_N_ELEMENTS(MAZES); i++) {
        build_config(text("laser: kit\nkerf: 0.2mm\nseed: %zu\noutputs: [svg, dxf]\n%s\n", i, MAZES[i]));
        for (int dxf = 0; dxf < 2; dxf++) {
            g_auto(Cuts) walls = cuts_read(dxf ? KIT "001-walls.dxf" : KIT "001-walls.svg", "cut");
            assert_int_equal(walls.strokes->len, 6); /* the edge, the corridors and four screws */
            assert_int_equal(cuts_pieces(&walls, 0.2), 1);
            assert_int_equal(cuts_ball_regions(&walls, 0.2, 6), 1);
            assert_int_equal(cuts_ball_regions(&walls, 0.2, 6.8), 1);
            assert_int_equal(cuts_ball_regions(&walls, 0.2, 60), 0);
        }
    }
}

/* Sums the squares of the screw holes' coordinates, to compare their places in any order. */
static Point sum_of_screws(const char *path) {
    g_auto(Cuts) cuts = cuts_read(path, "cut");
    Point sum = {0};
    int screws = 0;
    for (guint i = 0; i < cuts.strokes->len; i++) {
        Box box = cuts_stroke_bounds(&cuts, i);
        if (fabs(box_width(box) - 3.2) < 0.02) {
            sum = point_add(sum,
                            (Point){pow(box.left - cuts.bounds.left, 2), pow(box.top - cuts.bounds.top, 2)});
            screws++;
        }
    }
    assert_int_equal(screws, 4);
    return sum;
}

TEST(the_parts_match_and_the_base_is_marked) {
    build_config("laser: kit\nkerf: 0.2mm\nshape: heart\nsize: 9\ntitle: For Mum\nseed: 1\n");
    assert_near(point_distance(sum_of_screws(KIT "001-base.svg"), sum_of_screws(KIT "001-walls.svg")), 0,
                0.5);
    assert_near(point_distance(sum_of_screws(KIT "001-base.svg"), sum_of_screws(KIT "001-lid.svg")), 0, 0.5);
    g_auto(Cuts) marks = cuts_read(KIT "001-base.svg", "engrave");
    g_auto(Cuts) places = cuts_read(KIT "001-base.svg", "score");
    assert_int_equal(marks.strokes->len, 2);
    assert_int_equal(places.strokes->len, 1);
    assert_has(read_file(KIT "001-lid.svg"), "id=\"title\"");
    assert_int_equal(pdf_page_count(KIT "assembly.pdf"), 1);
    assert_has(pdf_page_text(KIT "assembly.pdf", 1), "3 × Wall layer");
}

TEST(the_stack_is_taller_than_the_ball) {
    static const struct {
        double ball, thickness;
        int layers;
    } CASES[] = {{6, 3, 3}, {5.5, 3, 2}, {6, 6.5, 1}, {12, 4, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Run run = succeed("mazepress maze --laser kit --size 4 --ball %gmm --thickness %gmm --stats",
                          CASES[i].ball, CASES[i].thickness);
        assert_int_equal(stat_of(run.out, "wall-layers"), CASES[i].layers);
    }
}

/* Gives how many parts the sheet has. */
static int assert_nested(const char *path) {
    g_auto(Cuts) cuts = cuts_read(path, "cut");
    assert_true(box_contains((Box){4.99, 4.99, 295.01, 195.01}, cuts.bounds));
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Box));
    for (guint i = 0; i < cuts.strokes->len; i++) {
        Box box = cuts_stroke_bounds(&cuts, i);
        if (box_width(box) < 75)
            continue;
        for (guint k = 0; k < parts->len; k++) {
            Box other = box_grow(g_array_index(parts, Box, k), 1.99);
            assert_true(box.left > other.right || box.right < other.left || box.top > other.bottom ||
                        box.bottom < other.top);
        }
        g_array_append_val(parts, box);
    }
    return (int)parts->len;
}

TEST(sheets_hold_every_part_with_the_lids_apart) {
    const char *config = "laser: kit\nsize: 5\nwidth: 80mm\nsheet: 300x200mm\noutputs: svg\ncount: %d\n";
    build_config(text(config, 2));
    assert_int_equal(assert_nested(KIT "sheet-01.svg"), 6);
    assert_int_equal(assert_nested(KIT "sheet-02.svg"), 2);
    assert_int_equal(assert_nested(KIT "sheet-03.svg"), 2);
    assert_lacks(read_file(KIT "sheet-03.svg"), "score");
    assert_has(pdf_page_text(KIT "assembly.pdf", 2), "002-lid · sheet-03");
    build_config(text(config, 1));
    assert_false(exists(KIT "sheet-03.svg") || exists(KIT "002-lid.svg"));
}

TEST(a_test_piece_is_made_beside_a_puzzle_that_cannot_be_cut) {
    succeed("mazepress maze --laser test --lesson alphabet -o test.svg");
    assert_has(read_file("test.svg"), "id=\"cut\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_ball_rolls_through_one_region_on_every_grid),
        IN_SCRATCH(the_parts_match_and_the_base_is_marked),
        IN_SCRATCH(a_test_piece_is_made_beside_a_puzzle_that_cannot_be_cut),
        IN_SCRATCH(the_stack_is_taller_than_the_ball),
        IN_SCRATCH(sheets_hold_every_part_with_the_lids_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
