/* Mazes that are shaded by a photo, judged from the files alone. */
#include "support/ink.h"

enum { PATCHES = 20, PICTURE_SIDE = 400 };

static const char *const GRIDS[] = {"square",  "hex",   "triangle", "circle",
                                    "octagon", "brick", "pentagon", "voronoi"};

/* Soft patches with no symmetry, from 0 to 1, at a place whose `x` and `y` are too. */
static double scene(double x, double y) {
    return 0.5 + 0.3 * sin(9 * x + 4 * y * y) + 0.2 * cos(11 * y - 3 * x);
}

static uint32_t *pixel_at(Ink *ink, int x, int y) {
    return (uint32_t *)(void *)(cairo_image_surface_get_data(ink) +
                                (ptrdiff_t)y * cairo_image_surface_get_stride(ink)) +
           x;
}

/* The scene in the greys from `lightest` to `darkest`, of 255. */
static void write_scene(const char *path, int lightest, int darkest) {
    g_autoptr(Ink) ink = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);
    for (int y = 0; y < PICTURE_SIDE; y++)
        for (int x = 0; x < PICTURE_SIDE; x++) {
            double tone = scene((x + 0.5) / PICTURE_SIDE, (y + 0.5) / PICTURE_SIDE);
            *pixel_at(ink, x, y) = 0x010101 * (uint32_t)lround(lightest + tone * (darkest - lightest));
        }
    cairo_surface_mark_dirty(ink);
    assert_int_equal(cairo_surface_write_to_png(ink, path), CAIRO_STATUS_SUCCESS);
}

/* The ink about a place in the maze's box, as seen through a blur that is a patch wide. */
static double blurred(Ink *ink, Box maze, Point place) {
    Point middle = {maze.left + place.x * box_width(maze), maze.top + place.y * box_height(maze)};
    double reach = box_width(maze) / PATCHES;
    double sum = 0;
    double weights = 0;
    for (int y = (int)(middle.y - reach); y < middle.y + reach; y++)
        for (int x = (int)(middle.x - reach); x < middle.x + reach; x++) {
            double weight = fmax(0, reach - point_distance(middle, (Point){x, y}));
            sum += weight * (1 - (*pixel_at(ink, x, y) & 0xff) / 255.0);
            weights += weight;
        }
    return sum / weights;
}

/* The correlation of the blurred maze with the scene, within the disc that every grid covers. */
static double likeness(const char *path) {
    g_autoptr(Ink) ink = ink_read(path, 1, 100);
    Box maze;
    ink_patches(ink, is_marked, 1, &maze);
    if (!g_str_has_suffix(path, ".pdf"))
        maze = ink_bounds(ink, is_dark);
    Point sum = {0, 0};
    Point squares = {0, 0};
    double products = 0;
    int count = 0;
    for (int row = 0; row < PATCHES; row++)
        for (int column = 0; column < PATCHES; column++) {
            Point place = {(column + 0.5) / PATCHES, (row + 0.5) / PATCHES};
            if (point_distance(place, (Point){0.5, 0.5}) > 0.42)
                continue;
            Point pair = {blurred(ink, maze, place), scene(place.x, place.y)};
            sum = point_add(sum, pair);
            squares = point_add(squares, (Point){pair.x * pair.x, pair.y * pair.y});
            products += pair.x * pair.y;
            count++;
        }
    return (count * products - sum.x * sum.y) /
           sqrt((count * squares.x - sum.x * sum.x) * (count * squares.y - sum.y * sum.y));
}

static void assert_like(const char *path, double least, const char *what) {
    double found = likeness(path);
    print_message("%s: %.3f\n", what, found);
    assert_that(found >= least, "%s has a likeness of %.3f", what, found);
}

TEST(every_grid_shows_the_photo) {
    write_scene("scene.png", 255, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++) {
        Run run =
            succeed("mazepress maze --seed 1 --photo scene.png --grid %s --markers none -o m.svg", GRIDS[i]);
        assert_lacks(run.err, "warning");
        assert_like("m.svg", 0.975, GRIDS[i]);
    }
}

TEST(so_does_every_format_however_dark_or_flat_the_photo) {
    write_scene("dark.png", 40, 5);
    write_scene("flat.png", 200, 170);
    succeed("mazepress maze --seed 1 --photo dark.png --ends none --dpi 100 -o m.png");
    assert_like("m.png", 0.99, "a dark photo as a PNG");
    succeed("mazepress maze --seed 1 --photo flat.png --ends none -o m.pdf");
    assert_like("m.pdf", 0.99, "a flat photo as a PDF");
    assert_true(g_ascii_strtoll(succeed("wc -c < m.pdf").out, NULL, 10) < 60000);
}

/* Blackens all the paper that the middle of a pencil of this radius cannot reach. */
static void widen_ink(Ink *ink, double radius) {
    int width = cairo_image_surface_get_width(ink);
    int height = cairo_image_surface_get_height(ink);
    g_autoptr(GArray) edge = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int y = 0; y < height - 1; y++)
        for (int x = 0; x < width - 1; x++) {
            uint32_t here = *pixel_at(ink, x, y);
            if ((here ^ *pixel_at(ink, x + 1, y)) & 0x80)
                g_array_append_val(edge, ((Point){x + 0.5, y}));
            if ((here ^ *pixel_at(ink, x, y + 1)) & 0x80)
                g_array_append_val(edge, ((Point){x, y + 0.5}));
        }
    for (guint i = 0; i < edge->len; i++) {
        Point at = g_array_index(edge, Point, i);
        for (int y = (int)fmax(0, ceil(at.y - radius)); y < fmin(height, at.y + radius); y++) {
            double half = sqrt(fmax(0, radius * radius - (y - at.y) * (y - at.y)));
            for (int x = (int)fmax(0, ceil(at.x - half)); x < width && x < at.x + half; x++)
                *pixel_at(ink, x, y) = 0xff000000;
        }
    }
    cairo_surface_mark_dirty(ink);
}

/* Into how many parts the paper falls for a pencil that is so many millimetres wide. */
static int parts_for_pencil(const char *path, double pencil) {
    enum { PIXELS_A_MM = 12 };
    g_autoptr(Ink) ink = ink_read(path, 1, PIXELS_A_MM * 25.4);
    widen_ink(ink, pencil / 2 * PIXELS_A_MM);
    Box largest;
    return ink_patches(ink, is_light, 3 * PIXELS_A_MM, &largest);
}

static void assert_pencil_passes(const char *flags, double pencil) {
    succeed("mazepress maze --seed 2 --photo scene.png --markers none %s -o m.svg", flags);
    assert_that(parts_for_pencil("m.svg", pencil - 0.2) == 1, "%s has too narrow a corridor", flags);
}

TEST(a_pencil_reaches_every_cell_and_the_walls_take_the_rest) {
    write_scene("scene.png", 255, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++)
        assert_pencil_passes(text("--width 75mm --grid %s", GRIDS[i]), 2);
    assert_pencil_passes("--width 90mm --shape heart", 2);
    assert_pencil_passes("--width 90mm --braid 50 --least-corridor 3mm", 3);
    assert_true(parts_for_pencil("m.svg", 3.3) > 1);
}

TEST(an_answer_has_plain_walls) {
    write_scene("scene.png", 255, 0);
    const char *config = "seed: 1\nsize: 30\noutputs: pdf\nfront-matter: none\nduplex: false\n";
    const char *digests[2][2];
    for (int shaded = 0; shaded < 2; shaded++) {
        build_config(text("%s%s", config, shaded ? "photo: scene.png\n" : ""));
        int pages[] = {1, pdf_page_count("out/book/book.pdf")};
        for (int i = 0; i < 2; i++)
            digests[shaded][i] =
                succeed("pdftoppm -r 40 -f %d -l %d out/book/book.pdf | cksum", pages[i], pages[i]).out;
    }
    assert_string_not_equal(digests[0][0], digests[1][0]);
    assert_string_equal(digests[0][1], digests[1][1]);
}

static const char *svg_of(const char *flags) {
    return succeed("mazepress maze --seed 1 --size 25 %s -o m.svg >/dev/null && cksum m.svg", flags).out;
}

TEST(a_photo_brings_its_style_and_a_list_is_taken_in_turn) {
    const char *shaded = svg_of("--photo bee");
    assert_string_not_equal(shaded, svg_of(""));
    assert_string_equal(shaded, svg_of("--photo bee --style photo"));
    assert_string_not_equal(shaded, svg_of("--photo bee --least-corridor 4mm"));
    assert_lacks(succeed("mazepress maze --size 25 --photo bee --least-corridor 4mm -o m.svg").err,
                 "warning");
    assert_string_equal(svg_of("--photo none"), svg_of(""));

    const char *config = "seed: 1\nsize: 25\noutputs: svg\n";
    build_config(text("%sphoto: [bee, mouse]\nmazes: [{count: 2}]\n", config));
    const char *first = read_file("out/book/mazes/001.svg");
    const char *second = read_file("out/book/mazes/002.svg");
    build_config(text("%sstyle: tube\nmazes: [{count: 2, photo: mouse}]\n", config));
    assert_true(strcmp(first, read_file("out/book/mazes/001.svg")) != 0);
    assert_true(strcmp(second, read_file("out/book/mazes/002.svg")) == 0);
}

static void write_disc(const char *path, const char *color, int x) {
    write_file(path, text("<svg xmlns='http://www.w3.org/2000/svg' width='640' height='320'><circle cx='%d' "
                          "cy='160' r='100' fill='%s'/></svg>",
                          x, color));
}

TEST(a_figure_on_a_clear_ground_is_centred_even_if_it_is_white) {
    write_disc("black.svg", "black", 320);
    write_disc("white.svg", "white", 120);
    for (int i = 0; i < 2; i++) {
        succeed("mazepress maze --seed 1 --size 30 --ends none --photo %s.svg -o m.svg",
                i ? "white" : "black");
        g_autoptr(Ink) ink = ink_read("m.svg", 1, 60);
        Box maze = ink_bounds(ink, is_dark);
        assert_true(blurred(ink, maze, (Point){0.8, 0.5}) > 0.4);
        assert_true(blurred(ink, maze, (Point){0.9, 0.9}) < 0.15);
    }
}

TEST(what_cannot_show_a_photo_says_so) {
    static const char *const CASES[][2] = {
        {"-o m.txt", "photo is not shown without a PDF, an SVG or a PNG"},
        {"--size 25 -o m.dxf", "photo is not shown without"},
        {"--laser lines -o m.svg", "photo is not shown with laser"},
        {"--weave 50 -o m.svg", "photo is not shown on a weave"},
        {"--grid block -o m.svg", "photo is not shown on a block maze"},
        {"--lesson counting -o m.svg", "photo is not shown on"},
        {"--style rounded -o m.svg", "photo is not shown without style: photo"},
        {"--wall-width 1mm -o m.svg", "wall-width has no effect"},
        {"--size 12 -o m.svg", "too coarse"},
        {"--size 60 --width 100mm -o m.svg", "corridors are 1.2 mm clear"},
        {"--size 90 -o m.pdf", "a pencil needs 2 mm"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_has(succeed("mazepress maze --photo bee %s", CASES[i][0]).err, CASES[i][1]);
    assert_refused("mazepress maze --style photo -o m.svg", "style: photo needs a photo");
    assert_refused("mazepress maze --photo bee --size 1001 -o m.svg", "1,000,000 cells");
    write_scene("blank.png", 128, 128);
    assert_refused("mazepress maze --photo blank.png -o m.svg", "all one tone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_grid_shows_the_photo),
        IN_SCRATCH(so_does_every_format_however_dark_or_flat_the_photo),
        IN_SCRATCH(a_pencil_reaches_every_cell_and_the_walls_take_the_rest),
        IN_SCRATCH(an_answer_has_plain_walls),
        IN_SCRATCH(a_photo_brings_its_style_and_a_list_is_taken_in_turn),
        IN_SCRATCH(a_figure_on_a_clear_ground_is_centred_even_if_it_is_white),
        IN_SCRATCH(what_cannot_show_a_photo_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
