#include "maze/growth.h"
#include "support/graph.h"

#include <gif_lib.h>

typedef struct {
    const Maze *finished;
    int frames;
    bool last_is_finished;
    unsigned states_seen;
} Audience;

static bool look(void *context, const Maze *maze, const uint8_t *states) {
    Audience *audience = context;
    audience->frames++;
    audience->last_is_finished = memcmp(maze->open, audience->finished->open, maze->grid->cell_count) == 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        audience->states_seen |= 1U << states[cell];
    return true;
}

TEST(the_trace_ends_in_the_very_maze) {
    static const GrowthState TYPICAL[ALGORITHM_COUNT] = {
        [HUNT_AND_KILL] = GROWTH_SCANNED, [BACKTRACKER] = GROWTH_WAITING, [PRIM] = GROWTH_WAITING,
        [WILSON] = GROWTH_TRAIL,          [DIVISION] = GROWTH_CARVED,     [DESIGNED] = GROWTH_WAITING};
    for (int grid = 0; grid < GRID_KIND_COUNT; grid++)
        for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
            Recipe recipe = recipe_of(algorithm, 11, 11, 5);
            recipe.grid = grid;
            g_autoptr(Maze) maze = make_maze(recipe);
            Audience audience = {maze};
            assert_true(growth_play(maze, 50, look, &audience));
            assert_that(audience.last_is_finished, "%s on grid %d", ALGORITHMS[algorithm].name, grid);
            assert_between(audience.frames, 20, 50);
            assert_true(audience.states_seen >> GROWTH_CURRENT & audience.states_seen >> TYPICAL[algorithm] &
                        1);
        }
}

static bool look_flat(void *context, const Maze *maze, const uint8_t *states G_GNUC_UNUSED) {
    assert_null(maze->grid->base);
    g_auto(Graph) graph = graph_of_sides(maze->grid, maze->open);
    *(int *)context = graph_pieces(&graph);
    return true;
}

/* Half a crossing cannot be drawn. */
TEST(a_designed_weave_grows_flat_and_whole) {
    for (int grid = GRID_SQUARE; grid <= GRID_TRIANGLE; grid++) {
        Recipe recipe = recipe_of(DESIGNED, 14, 12, 5);
        recipe.grid = grid;
        recipe.weave = 100;
        g_autoptr(Maze) maze = make_maze(recipe);
        int pieces = 0;
        assert_true(growth_play(maze, 10, look_flat, &pieces));
        assert_int_equal(pieces, 1);
    }
}

static bool frame_has(const GifFileType *gif, int frame, int red, int green, int blue) {
    const SavedImage *image = &gif->SavedImages[frame];
    for (int i = 0; i < image->ImageDesc.Width * image->ImageDesc.Height; i++) {
        GifColorType color = gif->SColorMap->Colors[image->RasterBits[i]];
        if (color.Red == red && color.Green == green && color.Blue == blue)
            return true;
    }
    return false;
}

TEST(a_gif_shows_the_red_cell_and_then_the_solution) {
    succeed("mazepress maze --algorithm backtracker --size 8x6 --solution-color '#008000' -o m.gif");
    GifFileType *gif = DGifOpenFileName("m.gif", NULL);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->ImageCount > 2 * 47);
    assert_true(frame_has(gif, 5, 255, 0, 0) && !frame_has(gif, 5, 0, 128, 0));
    assert_true(frame_has(gif, gif->ImageCount - 1, 0, 128, 0));
    DGifCloseFile(gif, NULL);
    assert_refused("mazepress maze --size 501x2 -o m.gif", "limit of 500");
}

/* `script` gives the command a terminal, and types what it is piped. */
static Run in_terminal(const char *typing, const char *flags) {
    return shell("(%s) | script -qec 'stty rows 24 cols 80; stty -g; mazepress maze --watch %s; s=$?; stty "
                 "-g; exit $s' /dev/null",
                 typing, flags);
}

TEST(watching_ends_in_the_maze_or_at_a_key_and_restores_the_terminal) {
    Run run = in_terminal("sleep 2.5", "--size 3x2 --seed 1");
    g_autoptr(GString) screen = g_string_new(run.out);
    g_string_replace(screen, "\r", "", 0);
    assert_has(strstr(screen->str, "\033[?1049l"),
               succeed("mazepress maze --size 3x2 --seed 1 --solution").out);
    static const char *const KEYS[] = {"q", "\\033", "\\003"};
    for (int i = 0; i < 3; i++) {
        run = in_terminal(text("sleep 0.7; printf '%s'; sleep 0.2", KEYS[i]), "--size 25x11");
        assert_int_equal(run.status, 0);
        assert_has(run.out, "\033[?25h\033[?1049l");
        assert_lacks(run.out, "*");
        assert_has(strchr(run.out, '\n'), text("%.*s", (int)strcspn(run.out, "\r"), run.out));
    }
}

TEST(watching_is_refused_where_it_cannot_work) {
    assert_refused("mazepress maze --watch | cat", "needs a terminal");
    assert_has(in_terminal("true", "--size 40x5").out, "--size 26x11 is the most that fits");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_trace_ends_in_the_very_maze),
        IN_SCRATCH(a_designed_weave_grows_flat_and_whole),
        IN_SCRATCH(a_gif_shows_the_red_cell_and_then_the_solution),
        IN_SCRATCH(watching_ends_in_the_maze_or_at_a_key_and_restores_the_terminal),
        IN_SCRATCH(watching_is_refused_where_it_cannot_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
