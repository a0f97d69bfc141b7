/* Pieces that have depth, printed and routed, and the truth of the figures that are reported for any piece.
 */
#include "support/cuts.h"
#include "support/ink.h"

#include <mazepress.h>

static const char *const GRIDS[] = {"square --size 5",   "hex --size 5",     "triangle --size 7",
                                    "circle --size 3",   "octagon --size 3", "brick --size 5",
                                    "pentagon --size 4", "voronoi --size 5", "block --size 9"};

/* An STL as a slicer finds it. */
typedef struct {
    double size[3], volume;
    int shells, handles;
    double flat_area[64]; /* that faces up, by height in fifths of a millimetre */
} Stl;

static int root_of(int *parents, int item) {
    while (parents[item] != item)
        item = parents[item] = parents[parents[item]];
    return item;
}

static int number_of(GHashTable *numbers, const float corner[3]) {
    g_autoptr(GBytes) key = g_bytes_new(corner, 3 * sizeof(float));
    if (!g_hash_table_contains(numbers, key))
        g_hash_table_insert(numbers, g_bytes_ref(key), GUINT_TO_POINTER(g_hash_table_size(numbers)));
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, key));
}

/* `rows` are the normal and the three corners. */
static void measure_triangle(Stl *stl, float rows[4][3]) {
    double cross[3];
    for (int axis = 0; axis < 3; axis++) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        cross[axis] = ((double)rows[2][u] - rows[1][u]) * (rows[3][v] - rows[1][v]) -
                      ((double)rows[2][v] - rows[1][v]) * (rows[3][u] - rows[1][u]);
        stl->volume += cross[axis] * rows[1][axis] / 6;
        stl->size[axis] = fmax(stl->size[axis], rows[1][axis]);
        assert_true(rows[1][axis] >= 0);
    }
    double twice_area = hypot(hypot(cross[0], cross[1]), cross[2]);
    assert_true(twice_area > 0);
    for (int axis = 0; axis < 3; axis++)
        assert_near(rows[0][axis], cross[axis] / twice_area, 1e-5);
    if (cross[2] > 0)
        stl->flat_area[lroundf(rows[1][2] * 5)] += twice_area / 2;
}

/* Fails unless every edge is shared by exactly two triangles, in opposite directions. */
static Stl read_closed_stl(const char *path, const char *what) {
    g_autofree char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    uint32_t count;
    memcpy(&count, bytes + 80, sizeof count);
    assert_int_equal(length, 84 + 50 * (size_t)count);
    assert_false(g_str_has_prefix(bytes, "solid"));

    Stl stl = {0};
    g_autoptr(GHashTable) numbers =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GHashTable) edges = g_hash_table_new(NULL, NULL);
    g_autofree int *corners = g_new(int, 3 * (size_t)count);
    g_autofree int *parents = g_new(int, 3 * (size_t)count);
    for (size_t i = 0; i < count; i++) {
        float rows[4][3];
        memcpy(rows, bytes + 84 + 50 * i, sizeof rows);
        measure_triangle(&stl, rows);
        for (size_t k = 0; k < 3; k++) {
            corners[3 * i + k] = number_of(numbers, rows[1 + k]);
            parents[3 * i + k] = (int)(3 * i + k);
        }
    }
    size_t corner_count = g_hash_table_size(numbers);
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < 3 * (size_t)count; i++) {
            int from = corners[i];
            int to = corners[i - i % 3 + (i + 1) % 3];
            if (pass == 0)
                assert_that(g_hash_table_add(edges, GSIZE_TO_POINTER(from * corner_count + to)),
                            "%s has an edge twice", what);
            else
                assert_that(g_hash_table_contains(edges, GSIZE_TO_POINTER(to * corner_count + from)),
                            "%s is open", what);
            int root = root_of(parents, to);
            parents[root_of(parents, from)] = root;
        }
    for (int i = 0; i < (int)corner_count; i++)
        stl.shells += root_of(parents, i) == i;
    stl.handles = (2 - ((int)corner_count - (int)count / 2)) / 2; /* by Euler's formula */
    return stl;
}

static Stl print(const char *flags) {
    const char *stats = succeed("mazepress maze %s --stats -o maze.stl", flags).out;
    Stl stl = read_closed_stl("maze.stl", flags);
    assert_that(stl.shells == 1, "%s is in %d parts", flags, stl.shells);
    assert_that(stl.handles == (strstr(flags, "--hanger") != NULL), "%s has %d holes", flags, stl.handles);
    assert_near(stl.size[0], stat_of(stats, "solid-width-mm"), 0.02);
    assert_near(stl.size[1], stat_of(stats, "solid-depth-mm"), 0.02);
    assert_near(stl.size[2], stat_of(stats, "solid-height-mm"), 0.01);
    assert_near(stl.volume / 1000, stat_of(stats, "solid-volume-cm3"), stl.volume * 2e-6);
    return stl;
}

TEST(any_mixture_is_one_closed_solid_of_the_reported_size) {
    static const char *const FORMS[] = {"", "--relief grooves", "--ball 5mm", "--ball 5mm --relief grooves"};
    static const char *const EXTRAS[] = {"--style rounded", "--braid 60",
                                         "--title B8",      "--hanger true",
                                         "--ends center",   "--markers labels --mark-ends true"};
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(GRIDS); i++) {
        const char *flags =
            text("--seed %zu --grid %s %s", i, GRIDS[i / 2], FORMS[i % 2 + 2 * g_rand_boolean(random)]);
        for (size_t k = 0; k < G_N_ELEMENTS(EXTRAS); k++)
            flags = g_rand_int_range(random, 0, 3) ? flags : text("%s %s", flags, EXTRAS[k]);
        print(flags);
    }
    print("--seed 1");
    print("--seed 2 --shape heart --size 9 --grid hex --title Mum");
    print("--seed 3 --shape-text O --size 12 --relief grooves");
    print("--seed 4 --puzzle labyrinth --grid circle --size 3");
}

/* A sealed perfect maze of n x n cells has a wall's width squared at each of its (n + 1)^2 corners, and as
 * many lengths of wall between them. */
TEST(walls_and_grooves_have_the_volume_that_arithmetic_gives) {
    const char *maze =
        "--seed 5 --size 4x4 --ends none --cell-size 10mm --backing 3mm --base-height 1mm --wall-height 6mm";
    Stl walls = print(text("%s --wall-width 2mm", maze));
    double plate = 48 * 48 - (4 - PI) * 4 * 4;
    assert_near(walls.volume, plate * 1 + (25 * 2 * 2 + 25 * 8 * 2) * 6, 0.5);
    assert_near(walls.size[2], 7, 1e-3);

    succeed("mazepress maze %s --laser passages -o lines.svg", maze);
    g_auto(Cuts) lines = cuts_read("lines.svg", "score");
    Stl grooves = print(text("%s --groove-width 7mm", maze));
    assert_near(grooves.flat_area[5], cuts_grown(&lines, false, 3.5).area, 1);
}

TEST(each_pupil_has_a_name_in_relief_and_a_picture_of_the_piece) {
    write_file("class.csv", "First name,Last name\nIl,Example\nMohammed,Sample\n");
    Run run =
        build_config("edition: 2\nroster: class.csv\ntitle: \"{first-name}\"\nsize: 4\nwidth: 70mm\nseed: 1\n"
                     "ends: corners\nanswers: none\ndpi: 40\noutputs: [stl, png]\n");
    assert_string_equal(run.err, "");
    double short_name = read_closed_stl("out/book/print/001.stl", "Il").flat_area[15];
    double long_name = read_closed_stl("out/book/print/002.stl", "Mohammed").flat_area[15];
    assert_true(short_name > 1 && long_name > 3 * short_name);
    assert_int_equal(json_int(json_at(manifest_maze(2), "solid"), "width-mm"), 70);
    g_autoptr(Ink) picture = ink_read("out/book/mazes/001.png", 1, 0);
    assert_true(box_width(ink_bounds(picture, is_colored)) > 80);
}

/* Heights are in fifths of a millimetre: the floor is at 10, sunken marks at 7, and raised ones at 15. */
TEST(a_printed_maze_shows_its_ends) {
    const char *maze = "--edition 2 --seed 1 --size 4 --wall-height 4mm";
    assert_near(print(maze).flat_area[15], 0, 0);
    double arrows = print(text("%s --mark-ends true", maze)).flat_area[15];
    assert_true(arrows > 20);
    assert_true(print(text("%s --markers labels", maze)).flat_area[15] > arrows + 10);
    assert_true(print(text("%s --start-image turtle --markers none", maze)).flat_area[15] > 5);

    double signs = print(text("%s --ball 8mm", maze)).flat_area[7];
    double pictures =
        print(text("%s --ball 8mm --start-image turtle --finish-image cheese", maze)).flat_area[7];
    assert_true(signs > 20 && pictures > 20 && fabs(signs - pictures) > 1);
    assert_near(print(text("%s --ball 8mm --mark-ends false", maze)).flat_area[7], 0, 0);
}

TEST(a_routed_maze_keeps_marks_of_each_depth_apart) {
    assert_lacks(
        succeed(
            "mazepress maze --bit 6mm --tabs 0 --grid circle --size 3 --seed 1 --mark-ends true -o maze.svg")
            .err,
        "warning");
    g_auto(Cuts) board = cuts_read("maze.svg", "cut");
    g_auto(Cuts) grooves = cuts_read("maze.svg", "score");
    g_auto(Cuts) arrow = cuts_read("maze.svg", "title");
    g_auto(Cuts) star = cuts_read("maze.svg", "engrave");
    assert_true(arrow.strokes->len == 1 && star.strokes->len == 1);
    assert_true(cuts_hold(&board, box_grow(arrow.bounds, 1.5)));
    assert_false(box_contains(grooves.bounds, arrow.bounds));
    assert_true(box_contains(box_around(box_center(board.bounds), (Size){8, 8}), star.bounds));
}

TEST(a_set_of_grooved_pieces_is_of_one_size_and_a_pupil_can_have_theirs_again) {
    write_file("class.csv", "First name,Last name\nAl,Example\nAlexandra,Sample\nBo,Sample\nCy,Sample\n");
    build_config(
        "edition: 2\nroster: class.csv\nbit: 3mm\ngrid: circle\nsize: 4\nseed: 1\noutputs: [svg, stl]\n");
    for (int i = 2; i <= 4; i++)
        for (const char *const *form = (const char *[]){"cut", "solid", NULL}; *form; form++)
            assert_near(json_at(json_at(manifest_maze(i), *form), "width-mm")->valuedouble,
                        json_at(json_at(manifest_maze(1), *form), "width-mm")->valuedouble, 0.05);
    succeed("mazepress build book.yaml --pupil Al");
    succeed("cd out/book && cmp 'pupils/Al Example.svg' cut/001.svg && cmp 'pupils/Al Example.stl' "
            "print/001.stl");
}

TEST(a_program_can_show_and_measure_the_piece_before_any_file) {
    MazepressOptions options = {.text = "size: 3\nseed: 1\nbit: 6mm\noutputs: [svg, stl]\n"};
    MazepressProject *project = mazepress_open(&options, NULL);
    MazepressMaze maze;
    assert_true(mazepress_make(project, NULL) && mazepress_maze(project, 0, &maze));
    assert_true(maze.solid.has_grooves && maze.cut.tabs == 4);
    assert_near(maze.solid.narrowest_gap, 6, 0.01);
    assert_near(maze.cut.narrowest_wall, 3, 0.01);
    const MazepressCutSubject subjects[] = {MAZEPRESS_OF_MAZE, MAZEPRESS_OF_SOLID};
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        MazepressBytes svg;
        assert_true(mazepress_cut_preview(project, subjects[i], 0, MAZEPRESS_AS_FINISHED, &svg, NULL));
        assert_non_null(g_strstr_len((char *)svg.data, (gssize)svg.size, "<path"));
        free(svg.data);
    }
    mazepress_close(project);
}

/* Grown by just under half of a width, nothing new has met; by just over, something has. Likewise for a
 * negative width, by which areas shrink until they part. */
static void assert_first_meets_at(const Cuts *cuts, bool are_areas, double width, const char *what) {
    double slack = copysign(0.04, width);
    Topology start = cuts_grown(cuts, are_areas, slack);
    Topology before = cuts_grown(cuts, are_areas, width / 2 - slack);
    Topology after = cuts_grown(cuts, are_areas, width / 2 + slack);
    /* A pocket that merely dwindles away changes this count the other way. */
    bool has_met_nothing = (before.pieces - before.holes - (start.pieces - start.holes)) * width >= 0;
    assert_that(has_met_nothing, "%s has less than %g mm", what, width);
    assert_that(after.pieces != before.pieces || after.holes != before.holes, "%s has more than %g mm", what,
                width);
}

TEST(the_reported_figures_are_those_of_the_file_on_every_grid) {
    static const struct {
        const char *flags, *layer;
        bool are_areas;
    } MODES[] = {{"passages", "score"},
                 {"passages --style rounded", "score"},
                 {"lines", "score"},
                 {"outlines --frame 2mm", "cut", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS) * G_N_ELEMENTS(MODES); i++) {
        size_t mode = i % G_N_ELEMENTS(MODES);
        const char *flags = text("--grid %s --laser %s", GRIDS[i / G_N_ELEMENTS(MODES)], MODES[mode].flags);
        const char *stats = succeed("mazepress maze %s --seed 3 --width 80mm --stats -o maze.svg", flags).out;
        g_auto(Cuts) cuts = cuts_read("maze.svg", MODES[mode].layer);
        assert_near(box_width(cuts.bounds), stat_of(stats, "width-mm"), 0.02);
        assert_near(box_height(cuts.bounds), stat_of(stats, "height-mm"), 0.02);
        assert_near(cuts.length, stat_of(stats, "cut-length-mm") + stat_of(stats, "marked-length-mm"), 0.5);
        assert_first_meets_at(&cuts, MODES[mode].are_areas, stat_of(stats, "narrowest-gap-mm"), flags);
        if (MODES[mode].are_areas) {
            assert_int_equal(cuts_pieces(&cuts, 0), stat_of(stats, "pieces"));
            assert_first_meets_at(&cuts, true, -stat_of(stats, "narrowest-wall-mm"), flags);
        }
    }
}

TEST(a_bit_leaves_the_reported_land_and_four_tabs) {
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++) {
        const char *stats =
            succeed("mazepress maze --grid %s --bit 6mm --seed 1 --stats -o maze.svg", GRIDS[i]).out;
        g_auto(Cuts) grooves = cuts_read("maze.svg", "score");
        assert_near(stat_of(stats, "narrowest-gap-mm"), 6, 0.01);
        assert_near(stat_of(stats, "narrowest-wall-mm"), 3, 0.01);
        assert_first_meets_at(&grooves, false, 6 + 3, GRIDS[i]);
        g_auto(Cuts) outline = cuts_read("maze.svg", "cut");
        assert_int_equal(outline.open, 4);
        assert_int_equal(cuts_grown(&outline, false, 3 + 2).pieces, 4); /* so each tab is 4 to 6 mm wide */
        assert_int_equal(cuts_grown(&outline, false, 3 + 3).holes, 1);
    }
    const char *stats =
        succeed("mazepress maze --laser outlines --bit 4mm --tabs 0 --size 5 --seed 1 --stats -o maze.svg")
            .out;
    g_auto(Cuts) outline = cuts_read("maze.svg", "cut");
    assert_int_equal(outline.open, 0);
    assert_near(box_width(outline.bounds), stat_of(stats, "width-mm") + 4, 0.02);
    g_auto(Cuts) pocket = cuts_read("maze.svg", "engrave");
    assert_int_equal(cuts_grown(&pocket, true, -2).pieces, 1);
    assert_true(pocket.arcs > 0); /* where the walls alone would have none */
}

TEST(a_finger_labyrinth_is_one_rounded_groove) {
    succeed("mazepress maze --puzzle labyrinth --bit 8mm --size 5 --seed 1 -o maze.svg");
    g_auto(Cuts) groove = cuts_read("maze.svg", "score");
    assert_int_equal(groove.strokes->len, 1);
    assert_true(groove.arcs > 5);
}

TEST(what_cannot_be_made_is_refused_with_a_size_that_can) {
    assert_refused("mazepress maze --size 51 -o maze.stl", "limit of 2,500 cells for an STL");
    assert_refused("mazepress maze --size 9 --width 2100mm -o maze.stl", "limit of 2,000 mm");
    assert_refused("mazepress maze --weave 50 -o maze.stl", "no bridges");
    assert_refused("mazepress maze --lesson counting -o maze.stl", "is for paper");
    assert_refused("mazepress maze --ball 8mm --groove-width 8mm -o maze.stl", "needs grooves of 9 mm");
    assert_refused("mazepress maze --bit 6mm --groove-width 4mm -o maze.svg", "cannot cut a narrower groove");
    assert_refused("mazepress maze --bit 6mm --hanger true -o maze.svg", "use hanger: 6.5mm");
    assert_refused("mazepress maze --bit 6mm --size 2 --tabs 20 -o maze.svg", "too small for 20 tabs");
    assert_has(succeed("mazepress maze --size 3 --title 'A title that is far too long' -o maze.stl").err,
               "may not print");
    const char *const modes[] = {"passages", "outlines"};
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        const char *maze =
            text("mazepress maze --laser %s --bit 6mm --grid circle --size 3 --seed 1 -o maze.svg", modes[i]);
        Run run = shell("%s --width 60mm", maze);
        assert_int_equal(run.status, 2);
        assert_has(run.err, "use width: ");
        double width = g_ascii_strtod(strstr(run.err, "use width: ") + strlen("use width: "), NULL);
        assert_lacks(succeed("%s --width %gmm", maze, width).err, "warning");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(any_mixture_is_one_closed_solid_of_the_reported_size),
        IN_SCRATCH(walls_and_grooves_have_the_volume_that_arithmetic_gives),
        IN_SCRATCH(each_pupil_has_a_name_in_relief_and_a_picture_of_the_piece),
        IN_SCRATCH(a_printed_maze_shows_its_ends),
        IN_SCRATCH(a_routed_maze_keeps_marks_of_each_depth_apart),
        IN_SCRATCH(a_set_of_grooved_pieces_is_of_one_size_and_a_pupil_can_have_theirs_again),
        IN_SCRATCH(a_program_can_show_and_measure_the_piece_before_any_file),
        IN_SCRATCH(the_reported_figures_are_those_of_the_file_on_every_grid),
        IN_SCRATCH(a_bit_leaves_the_reported_land_and_four_tabs),
        IN_SCRATCH(a_finger_labyrinth_is_one_rounded_groove),
        IN_SCRATCH(what_cannot_be_made_is_refused_with_a_size_that_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
