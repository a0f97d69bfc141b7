#include "base/cancel.h"
#include "figure/floor.h"
#include "figure/walls.h"
#include "laser/bands.h"
#include "laser/job.h"
#include "laser/nest.h"
#include "laser/region.h"
#include "output/cut_svg.h"
#include "output/dxf.h"
#include "support/graph.h"

#include <stdatomic.h>

enum { NEVER = G_MAXINT };

/* A Host that cancels once it has been asked so many times. */
typedef struct {
    Host host;
    int asks, asks_allowed;
} CountingHost;

static bool count_ask(void *context) {
    CountingHost *counter = context;
    counter->asks++;
    return counter->asks > counter->asks_allowed;
}

static void cancel_after(CountingHost *counter, int asks) {
    *counter = (CountingHost){{.context = counter, .is_cancelled = count_ask}, .asks_allowed = asks};
    cancel_watch(&counter->host);
}

static Maze *maze_on(int grid, int side, int weave) {
    Recipe recipe = recipe_of(0, side, side, 1);
    recipe.grid = grid;
    recipe.weave = weave;
    return make_maze(recipe);
}

/* Every ask at first, and then fewer and fewer, but always the last. */
static int next_limit(int limit, int total) {
    int next = limit + 1 + MIN(limit / 4, total / 30);
    return limit < total - 1 ? MIN(next, total - 1) : total;
}

static void assert_job_stops_at_any_ask(int grid, int side, LaserSpec spec) {
    g_autoptr(Maze) maze = maze_on(grid, side, 0);
    g_auto(Report) report = {0};
    CountingHost counter;
    cancel_after(&counter, NEVER);
    g_autoptr(Job) whole = job_new(maze, &spec, &(Look){0}, NULL, &report);
    assert_non_null(whole);
    report_clear(&report);
    int total = counter.asks;
    assert_true(total > 10);
    for (int limit = 0; limit < total; limit = next_limit(limit, total)) {
        cancel_after(&counter, limit);
        assert_null(job_new(maze, &spec, &(Look){0}, NULL, &report));
        assert_that(report_count(&report) == 0, "after %d asks: %s", limit, report_format(&report));
    }
    cancel_watch(NULL);
}

static const LaserSpec KIT = {.mode = LASER_KIT, .ball = 6 * MM, .thickness = 3 * MM, .kerf = 0.2 * MM};

TEST(a_cancelled_job_is_null_and_reports_nothing) {
    LaserSpec framed = {
        .mode = LASER_OUTLINES, .thickness = 3 * MM, .kerf = 0.2 * MM, .frame = 5 * MM, .hanger = 4 * MM};
    assert_job_stops_at_any_ask(GRID_SQUARE, 8, (LaserSpec){.mode = LASER_LINES});
    assert_job_stops_at_any_ask(GRID_BLOCK, 11, (LaserSpec){.mode = LASER_LINES, .backing = 4 * MM});
    assert_job_stops_at_any_ask(GRID_CIRCLE, 5, (LaserSpec){.mode = LASER_PASSAGES});
    assert_job_stops_at_any_ask(GRID_SQUARE, 5, framed);
    assert_job_stops_at_any_ask(GRID_SQUARE, 3, KIT);
}

/* Gives the size of the files. */
static size_t nest_and_encode(Job *job) {
    g_autoptr(GArray) sheets = nest(&job, 1);
    g_autoptr(Cutting) cutting = sheets_together(sheets);
    g_autoptr(GBytes) svg = cut_svg_encode(cutting, ALL_LAYERS, &job->spec, NULL);
    g_autoptr(GBytes) dxf = dxf_encode(cutting, ALL_LAYERS, &job->spec, NULL);
    return g_bytes_get_size(svg) + g_bytes_get_size(dxf);
}

TEST(nesting_and_encoding_stop_early_and_leave_the_job_whole) {
    g_autoptr(Maze) maze = maze_on(GRID_SQUARE, 3, 0);
    g_auto(Report) report = {0};
    g_autoptr(Job) job = job_new(maze, &KIT, &(Look){0}, NULL, &report);
    CountingHost counter;
    cancel_after(&counter, NEVER);
    size_t whole = nest_and_encode(job);
    int total = counter.asks;
    assert_true(total > 100);
    for (int limit = 0; limit < total; limit++) {
        cancel_after(&counter, limit);
        assert_true(nest_and_encode(job) < whole);
    }
    cancel_watch(NULL);
    assert_int_equal(nest_and_encode(job), whole);
}

static int asks_to_draw(const Maze *maze, int style, int asks_allowed) {
    CountingHost counter;
    cancel_after(&counter, asks_allowed);
    g_autoptr(Drawing) drawing = drawing_new((Size){100, 100});
    Look look = {.style = style};
    Metrics metrics = {.scale = 1, .wall = 0.1, .border = 0.2};
    if (style == STYLE_HEATMAP)
        floor_draw(drawing, maze, &look, &metrics);
    else
        walls_draw(drawing, maze, &look, &metrics);
    cancel_watch(NULL);
    return counter.asks;
}

TEST(walls_tubes_and_floors_ask_as_they_go_and_survive_a_cancel) {
    g_autoptr(Maze) maze = maze_on(GRID_SQUARE, 270, 0); /* more cells than lie between two asks */
    for (int style = STYLE_LINE; style <= STYLE_HEATMAP; style++) {
        int total = asks_to_draw(maze, style, NEVER);
        assert_true(total >= 3);
        for (int limit = 0; limit < total; limit += 1 + total / 12)
            assert_int_equal(asks_to_draw(maze, style, limit), limit + 1);
    }
}

/* Counts the points in the outline of a lattice of bars, which takes GEOS past many of its checkpoints. */
static guint points_of_lattice(void) {
    enum { BARS = 12 };
    g_autoptr(Geos) geos = geos_new();
    g_auto(Path) across = {0};
    g_auto(Path) down = {0};
    for (int i = 1; i < BARS; i++) {
        path_segment(&across, (Point){0, i}, (Point){BARS, i});
        path_segment(&down, (Point){i, 0}, (Point){i, BARS});
    }
    g_autoptr(Lines) rows = lines_of_path(&across, IDENTITY);
    g_autoptr(Lines) columns = lines_of_path(&down, IDENTITY);
    Region lattice = region_union(region_around(geos, rows, 0.1, CORNERS_ROUND),
                                  region_around(geos, columns, 0.1, CORNERS_ROUND));
    g_autoptr(Lines) edges = region_edges(lattice);
    guint points = 0;
    for (guint i = 0; i < edges->len; i++)
        points += ((const Line *)edges->pdata[i])->len;
    return points;
}

static void *cancel_again_and_again(void *is_over) {
    CountingHost counter;
    for (int round = 0; !*(atomic_bool *)is_over; round++) {
        cancel_after(&counter, 1 + round % 5);
        points_of_lattice();
    }
    return NULL;
}

TEST(geos_is_stopped_within_an_operation) {
    CountingHost counter;
    cancel_after(&counter, NEVER);
    assert_true(points_of_lattice() > 0);
    int total = counter.asks;
    cancel_after(&counter, total - 1);
    guint points = points_of_lattice();
    cancel_watch(NULL);
    assert_true(total > 12); /* far more than the three operations ask before they begin */
    assert_int_equal(points, 0);
}

TEST(a_cancel_does_not_reach_geos_on_another_thread) {
    guint expected = points_of_lattice();
    atomic_bool is_over = false;
    GThread *others[] = {g_thread_new(NULL, cancel_again_and_again, &is_over),
                         g_thread_new(NULL, cancel_again_and_again, &is_over)};
    int wrong = 0;
    for (int round = 0; round < 100; round++)
        if (points_of_lattice() != expected)
            wrong++;
    is_over = true;
    g_thread_join(others[0]);
    g_thread_join(others[1]);
    assert_int_equal(wrong, 0);
}

/* Each tooth is a line of `length` steps, and the teeth are joined along one side. */
static Lines *comb(int teeth, int length, Point step) {
    Lines *lines = lines_new();
    Line *back = lines_begin(lines);
    for (int i = 0; i < teeth; i++) {
        Point root = point_times(point_turn(step), i);
        g_array_append_val(back, root);
        Line *tooth = lines_begin(lines);
        for (int j = 0; j <= length; j++) {
            Point point = point_step(root, step, j);
            g_array_append_val(tooth, point);
        }
    }
    return lines;
}

TEST(lines_that_are_grown_in_bands_have_one_exact_outline) {
    enum { TEETH = 50, LENGTH = 2100, PITCH = 10, WIDTH = 2 };
    const Point steps[] = {{PITCH, 0}, {0, -PITCH}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(Lines) lines = comb(TEETH, LENGTH, steps[i]);
        g_autoptr(GPtrArray) bands = lines_in_bands(lines, PITCH);
        assert_true(bands && bands->len > 4);
        g_autoptr(Geos) geos = geos_new();
        g_autoptr(Lines) edges = region_edges(region_around(geos, lines, WIDTH / 2.0, CORNERS_SHARP));
        assert_int_equal(edges->len, 1);
        double back = ((TEETH - 1) * PITCH + WIDTH) * WIDTH;
        double teeth = TEETH * LENGTH * PITCH * WIDTH;
        assert_true(fabs(fabs(ring_area(edges->pdata[0])) - back - teeth) < 1e-3);
    }
}

/* Each piece's outline is one ring with right angles, so moving it out adds four kerfs to its length. */
TEST(a_large_maze_is_moved_out_by_half_the_kerf) {
    g_autoptr(Maze) maze = maze_on(GRID_SQUARE, 60, 0);
    g_auto(Report) report = {0};
    LaserSpec spec = {.mode = LASER_OUTLINES, .thickness = 3 * MM};
    g_autoptr(Job) exact = job_new(maze, &spec, &(Look){0}, NULL, &report);
    spec.kerf = 0.2 * MM;
    g_autoptr(Job) moved = job_new(maze, &spec, &(Look){0}, NULL, &report);
    assert_int_equal(moved->facts.pieces, exact->facts.pieces);
    double added = moved->facts.cut_length - exact->facts.cut_length;
    assert_true(fabs(added - exact->facts.pieces * 4 * spec.kerf) < spec.kerf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cancelled_job_is_null_and_reports_nothing),
        cmocka_unit_test(nesting_and_encoding_stop_early_and_leave_the_job_whole),
        cmocka_unit_test(walls_tubes_and_floors_ask_as_they_go_and_survive_a_cancel),
        cmocka_unit_test(geos_is_stopped_within_an_operation),
        cmocka_unit_test(a_cancel_does_not_reach_geos_on_another_thread),
        cmocka_unit_test(lines_that_are_grown_in_bands_have_one_exact_outline),
        cmocka_unit_test(a_large_maze_is_moved_out_by_half_the_kerf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
