#include "support/graph.h"
#include "support/ink.h"

/* Looks between each pair of neighbours for a wall, and for the solution's line. */
static void assert_shows(const char *path, const cJSON *maze, int columns, bool solved) {
    g_autoptr(Ink) ink = ink_read(path, 1, 150);
    Box walls;
    ink_patches(ink, is_dark, 1, &walls);
    g_auto(Graph) graph = graph_of_json(maze);
    g_auto(Graph) route = graph_new(graph.cells);
    for (const cJSON *step = json_at(maze, "solution")->child; step->next; step = step->next)
        graph_join(&route, step->valueint, step->next->valueint);
    double cell = box_width(walls) / (columns + 0.16); /* the outer wall is 0.16 of a cell thick */
    Point origin = {walls.left + 0.08 * cell, walls.top + 0.08 * cell};
    for (int a = 0; a < graph.cells; a++)
        for (int b = a + 1; b < graph.cells && b <= a + columns; b += columns - 1) {
            int row = a / columns;
            Point door = point_step(
                origin, (Point){a % columns + (b == a + 1 ? 1 : 0.5), row + (b == a + 1 ? 0.5 : 1)}, cell);
            if (b == a + 1 && b % columns == 0)
                continue;
            assert_that(ink_at(ink, door, is_dark) != graph_joins(&graph, a, b), "%s: the wall from %d to %d",
                        path, a, b);
            assert_that(ink_at(ink, door, is_red) == (solved && graph_joins(&route, a, b)),
                        "%s: the line from %d to %d", path, a, b);
        }
    assert_int_equal(ink_patches(ink, is_red, 1, NULL), solved);
}

TEST(svg_png_and_pdf_show_the_maze_that_the_json_holds) {
    /* With one gate the walls are one piece, which can be told from a page's other ink. */
    const char *maze = "mazepress maze --size 14x11 --seed 5 --ends center --markers none";
    succeed("%s -o m.json -o m.svg -o m.png -o m.pdf && %s --solution -o s.svg -o s.png -o s.pdf", maze,
            maze);
    static const char *const EXTENSIONS[] = {"svg", "png", "pdf"};
    for (int i = 0; i < 3; i++) {
        assert_shows(text("m.%s", EXTENSIONS[i]), read_json("m.json"), 14, false);
        assert_shows(text("s.%s", EXTENSIONS[i]), read_json("m.json"), 14, true);
    }
}

TEST(two_gates_cut_the_walls_in_two_and_markers_touch_neither) {
    static const char *const MARKERS[] = {"none", "arrows", "dots"};
    for (int i = 0; i < 3; i++) {
        succeed("mazepress maze --size 12x9 --seed 2 --markers %s -o m.png", MARKERS[i]);
        g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
        assert_int_equal(ink_patches(ink, is_dark, 1, NULL), i ? 4 : 2);
        assert_int_equal(ink_patches(ink, is_light, 4, NULL), 1);
    }
}

TEST(sizes_are_real) {
    succeed("mazepress maze --size 10x5 --width 100mm --markers none --dpi 254 -o m.svg -o m.png");
    g_autoptr(Ink) svg = ink_read("m.svg", 1, 254), png = ink_read("m.png", 1, 0);
    assert_near(box_width(ink_bounds(svg, is_dark)), 1000, 1.5);
    assert_near(box_width(ink_bounds(png, is_dark)), 1000, 1.5);
    const uint8_t *bytes = (const uint8_t *)read_file("m.png"), *density = memmem(bytes, 100, "pHYs", 4);
    assert_non_null(density);
    assert_memory_equal(density + 4, "\0\0\x27\x10\0\0\x27\x10\1", 9); /* 10,000 a metre */
}

TEST(a_picture_wider_than_a_cairo_surface_is_whole) {
    succeed("mazepress maze --size 900x2 --ends none --cell-size 1mm --dpi 600 -o m.png");
    g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
    assert_true(cairo_image_surface_get_width(ink) > 21000);
    assert_int_equal(ink_patches(ink, is_dark, 1, NULL), 1);
    assert_int_equal(ink_patches(ink, is_light, 4, NULL), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(svg_png_and_pdf_show_the_maze_that_the_json_holds),
        IN_SCRATCH(two_gates_cut_the_walls_in_two_and_markers_touch_neither),
        IN_SCRATCH(sizes_are_real),
        IN_SCRATCH(a_picture_wider_than_a_cairo_surface_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
