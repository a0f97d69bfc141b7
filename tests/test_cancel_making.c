/* Each step of making a maze is run with a Host that cancels at its Nth ask, for many N. The sanitizers make
 * this a check that nothing leaks or reads what was left unfinished. */
#include "base/long_loops.h"
#include "grid/shaped.h"
#include "maze/braid.h"
#include "maze/fingerprint.h"
#include "maze/growth.h"
#include "maze/make.h"
#include "maze/prove.h"
#include "maze/score.h"
#include "maze/stats.h"
#include "maze/stream.h"
#include "maze/swaps.h"
#include "maze/weave.h"
#include "support/graph.h"

/* Does one piece of work, and gives whether its result is complete. */
typedef bool (*Work)(const void *input);

static int asks;
static int cancelling_ask;

/* Unlike cancelled(), this is not itself an ask. */
static bool was_cancelled(void) {
    return cancelling_ask > 0 && asks >= cancelling_ask;
}

static bool count_ask(void *context G_GNUC_UNUSED) {
    asks++;
    return was_cancelled();
}

enum { NEVER = 0 };

static bool run_cancelling_at(Work work, const void *input, int ask) {
    static const Host HOST = {.is_cancelled = count_ask};
    asks = 0;
    cancelling_ask = ask;
    cancel_watch(&HOST);
    bool is_complete = work(input);
    cancel_watch(NULL);
    return is_complete;
}

/* Cancels at each of the first asks, and then at ever wider steps. */
static void assert_cancels(Work work, const void *input, const char *what) {
    assert_that(run_cancelling_at(work, input, NEVER), "%s fails without being cancelled", what);
    int all_asks = asks;
    bool has_stopped_early = false;
    for (int ask = 1; ask <= all_asks; ask += 1 + ask / 8)
        if (!run_cancelling_at(work, input, ask))
            has_stopped_early = true;
    assert_that(has_stopped_early, "%s always runs to its end", what);
}

static Grid *grid_of(GridKind kind, uint32_t side) {
    if (kind == GRID_CIRCLE)
        return grid_mesh(kind, side * 3 / 5, side * 3 / 5);
    return kind == GRID_SQUARE ? grid_rectangle(side, side) : grid_mesh(kind, side, side);
}

enum { TWO_SLICES = 140 }; /* a square of this side has more cells than STEPS_BETWEEN_ASKS */

typedef struct {
    const Grid *grid;
    int algorithm;
    CarveOptions options;
} Carving;

static bool carve_all(const void *input) {
    const Carving *carving = input;
    g_autofree uint8_t *open =
        carve(carving->grid, carving->algorithm, &carving->options, random_stream(1, 0), NULL);
    uint32_t open_sides = 0;
    for (uint32_t cell = 0; cell < carving->grid->cell_count; cell++)
        open_sides += side_count(open[cell]);
    return open_sides / 2 == carving->grid->cell_count - 1;
}

TEST(every_algorithm_stops_on_every_grid) {
    for (GridKind kind = GRID_SQUARE; kind <= GRID_VORONOI; kind++) {
        g_autoptr(Grid) grid = grid_of(kind, kind == GRID_SQUARE ? 400 : TWO_SLICES);
        for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
            /* A random walk asks only every million steps or two, so it has a test of its own. */
            if (ALGORITHMS[algorithm].uniform)
                continue;
            assert_cancels(carve_all, &(Carving){grid, algorithm, DEFAULT_CARVE_OPTIONS},
                           ALGORITHMS[algorithm].name);
        }
        for (int scan = SCAN_COLUMNS; scan <= SCAN_RANDOM; scan++)
            assert_cancels(carve_all, &(Carving){grid, HUNT_AND_KILL, {.hunt_scan = scan}}, "a hunt");
    }
}

TEST(a_walk_along_a_strip_stops) {
    g_autoptr(Grid) plain = grid_rectangle(3, 60000);
    g_autoptr(Grid) mesh = grid_mesh(GRID_HEX, 3, 60000);
    const Carving walks[] = {{plain, WILSON}, {plain, ALDOUS_BRODER}, {mesh, WILSON}, {mesh, ALDOUS_BRODER}};
    for (size_t i = 0; i < G_N_ELEMENTS(walks); i++)
        for (int ask = 1; ask <= 3; ask++)
            assert_false(run_cancelling_at(carve_all, &walks[i], ask));
}

static bool make_mesh(const void *kind) {
    g_autoptr(Grid) grid = grid_of(*(const GridKind *)kind, TWO_SLICES);
    return grid != NULL;
}

typedef struct {
    GridKind kind;
    uint32_t side;
    const Shape *shape;
} Shaping;

static bool make_shaped(const void *input) {
    const Shaping *shaping = input;
    g_auto(Report) report = {0};
    g_autoptr(Grid) grid = grid_shaped(shaping->kind, shaping->side, shaping->side, shaping->shape, &report);
    assert_that(report_count(&report) == 0, "%s", report_format(&report));
    assert_true((grid == NULL) == was_cancelled());
    return grid != NULL;
}

/* Two bars, which need a bridge. */
static Shape *shape_in_two_parts(void) {
    enum { WIDTH = 400, BAR = 160 };
    Mask mask = mask_new(WIDTH, WIDTH);
    for (int y = 0; y < WIDTH; y++)
        for (int x = 0; x < WIDTH; x++)
            if (x < BAR || x >= WIDTH - BAR)
                mask.cover[y * WIDTH + x] = FULL_COVER;
    return shape_of_mask(mask);
}

TEST(making_a_grid_stops_without_a_report) {
    g_autoptr(Shape) shape = shape_in_two_parts();
    for (GridKind kind = GRID_SQUARE; kind <= GRID_VORONOI; kind++) {
        if (kind != GRID_SQUARE)
            assert_cancels(make_mesh, &kind, "a mesh");
        assert_cancels(make_shaped, &(Shaping){kind, 30, shape}, "a shape");
    }
    assert_cancels(make_shaped, &(Shaping){GRID_SQUARE, TWO_SLICES, shape}, "a large shape");
}

/* With only the passages and the ends, which are all that the steps below change or read. */
static Maze *copy_of(const Maze *maze) {
    Maze *copy = g_new(Maze, 1);
    *copy = (Maze){.recipe = maze->recipe,
                   .grid = grid_ref(maze->grid),
                   .open = g_memdup2(maze->open, maze->grid->cell_count),
                   .start = maze->start,
                   .finish = maze->finish,
                   .loops = maze->loops};
    return copy;
}

static bool weave_copy(const void *maze) {
    g_autoptr(Maze) copy = copy_of(maze);
    copy->recipe.weave = 50;
    weave(copy, random_stream(1, 0));
    g_auto(Graph) graph = graph_of_sides(copy->grid, copy->open);
    return graph_pieces(&graph) == 1;
}

static bool braid_copy(const void *maze) {
    g_autoptr(Maze) copy = copy_of(maze);
    copy->recipe.braid = 100;
    braid(copy, random_stream(1, 0));
    return copy->loops > ((const Maze *)maze)->loops;
}

static bool tune_copy(const void *input) {
    const Maze *maze = input;
    g_autoptr(Maze) copy = copy_of(maze);
    swap_toward(copy, (Range){maze->score + 1, INT32_MAX}, random_stream(1, 0));
    return memcmp(copy->open, maze->open, maze->grid->cell_count) != 0;
}

static bool score_again(const void *input) {
    const Maze *maze = input;
    g_auto(Scorer) scorer = scorer_new(maze);
    int score = scorer_run(&scorer);
    assert_int_equal(score, was_cancelled() ? -1 : maze->score);
    return score >= 0;
}

static bool find_wrong_loop_count(const void *input) {
    const Maze *maze = input;
    const char *flaw = prove(maze->grid, maze->open, maze->loops + 1);
    assert_true((flaw == NULL) == was_cancelled());
    return flaw != NULL;
}

static bool search_all(const void *input) {
    const Maze *maze = input;
    g_auto(Search) search = search_new(maze->grid);
    search_run(&search, maze->open, 0);
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, 0);
    for (uint32_t i = 1; i < search.reached; i++) {
        uint32_t cell = search.order[i];
        uint32_t parent = search_parent(&search, cell);
        assert_true(search.homeward[parent] != UNREACHED);
        assert_true(distance[cell] == 0 || distance[cell] == distance[parent] + 1);
    }
    return search.reached == maze->grid->cell_count;
}

static bool take_fingerprint(const void *maze) {
    return maze_fingerprint(maze) != 0;
}

static bool accept_frame(void *context G_GNUC_UNUSED, const Maze *maze G_GNUC_UNUSED,
                         const uint8_t *states G_GNUC_UNUSED) {
    return true;
}

static bool play_growth(const void *maze) {
    bool is_complete = growth_play(maze, 5, accept_frame, NULL);
    assert_true(is_complete != was_cancelled());
    return is_complete;
}

TEST(every_step_after_carving_stops) {
    static const struct {
        GridKind grid;
        int side, braid;
    } CASES[] = {{GRID_SQUARE, 270, 0}, {GRID_SQUARE, TWO_SLICES, 30}, {GRID_HEX, TWO_SLICES, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Recipe recipe = recipe_of(BACKTRACKER, CASES[i].side, CASES[i].side, 1);
        recipe.grid = CASES[i].grid;
        recipe.braid = CASES[i].braid;
        g_autoptr(Maze) maze = make_maze(recipe);
        assert_cancels(braid_copy, maze, "braid");
        assert_cancels(tune_copy, maze, "swaps");
        assert_cancels(score_again, maze, "score");
        assert_cancels(find_wrong_loop_count, maze, "prove");
        assert_cancels(take_fingerprint, maze, "fingerprint");
        assert_cancels(play_growth, maze, "growth");
        if (maze->grid->links)
            assert_cancels(weave_copy, maze, "weave");
        if (CASES[i].side > TWO_SLICES)
            assert_cancels(search_all, maze, "search");
    }
}

static bool make_whole(const void *input) {
    const Maze *model = input;
    g_auto(Report) report = {0};
    g_autoptr(Maze) maze = maze_make_with_fair_loops(
        &model->recipe, model->grid->base ? model->grid->base : model->grid, &report);
    assert_int_equal(report_count(&report), 0);
    assert_true((maze == NULL) == was_cancelled());
    return maze != NULL;
}

TEST(designing_and_fair_braiding_stop) {
    static const struct {
        int algorithm, side, weave, braid, ends, target;
    } CASES[] = {{DESIGNED, 12, 50, 100, ENDS_FARTHEST},
                 {DESIGNED, 24, .target = 1500},
                 {DESIGNED, TWO_SLICES},
                 {WILSON, 20, .braid = 100, .target = 1000}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Recipe recipe = recipe_of(CASES[i].algorithm, CASES[i].side, CASES[i].side, 1);
        recipe.weave = CASES[i].weave;
        recipe.braid = CASES[i].braid;
        recipe.ends = CASES[i].ends;
        recipe.target = CASES[i].target;
        g_autoptr(Maze) maze = make_maze(recipe);
        assert_cancels(make_whole, maze, "making");
        assert_cancels(play_growth, maze, "growth");
    }
}

static bool note_last_row(void *reached_last, const uint8_t *exits G_GNUC_UNUSED,
                          uint32_t columns G_GNUC_UNUSED, bool is_last) {
    *(bool *)reached_last = is_last;
    return true;
}

static bool stream_all(const void *input) {
    const Recipe *recipe = input;
    g_auto(Report) report = {0};
    bool reached_last = false;
    stream_maze(recipe, recipe->rows, note_last_row, &reached_last, &report);
    assert_int_equal(report_count(&report), 0);
    return reached_last;
}

TEST(a_stream_stops_without_failing_its_proof) {
    Recipe narrow = recipe_of(ELLER, 10, 10000, 1);
    assert_cancels(stream_all, &narrow, "a narrow stream");
    Recipe wide = recipe_of(ELLER, 300000, 2, 1);
    wide.carve.eller_order = ELLER_SHUFFLED;
    wide.carve.eller_descend = 10;
    assert_cancels(stream_all, &wide, "a wide stream");
}

static bool find_uneven(const void *algorithm) {
    return chi_square_of(*(const int *)algorithm, 1) > UNIFORM_CHI_SQUARE;
}

TEST(the_test_of_evenness_stops) {
    assert_true(find_uneven(&(int){BACKTRACKER}));
    assert_false(run_cancelling_at(find_uneven, &(int){BACKTRACKER}, 1));
}

TEST(a_shuffle_in_batches_gives_the_order_of_a_plain_one) {
    for (uint32_t count = 0; count < 3 * STEPS_BETWEEN_ASKS; count += 1 + count / 3) {
        g_autofree uint32_t *plain = g_new(uint32_t, count + 1);
        for (uint32_t i = 0; i <= count; i++)
            plain[i] = i;
        g_autofree uint32_t *batched = g_memdup2(plain, (count + 1) * sizeof *plain);
        Random random = {count};
        for (uint32_t i = 1; i < count; i++) {
            uint32_t other = random_below(&random, i + 1);
            plain[i] = plain[other];
            plain[other] = i;
        }
        random_shuffle(&(Random){count}, batched, count);
        assert_memory_equal(plain, batched, (count + 1) * sizeof *plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_stops_on_every_grid),
        cmocka_unit_test(a_walk_along_a_strip_stops),
        cmocka_unit_test(making_a_grid_stops_without_a_report),
        cmocka_unit_test(every_step_after_carving_stops),
        cmocka_unit_test(designing_and_fair_braiding_stop),
        cmocka_unit_test(a_stream_stops_without_failing_its_proof),
        cmocka_unit_test(the_test_of_evenness_stops),
        cmocka_unit_test(a_shuffle_in_batches_gives_the_order_of_a_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
