#include "maze/maze.h"

#include "maze/braid.h"
#include "maze/ends.h"
#include "maze/picture.h"
#include "maze/prove.h"
#include "maze/score.h"
#include "maze/swaps.h"
#include "maze/weave.h"

enum { MOST_DRAFTS = 24, MOST_CELLS_DRAFTED = 2000000 };

static void solve_and_score(Maze *maze) {
    g_auto(Scorer) scorer = scorer_new(maze);
    maze->score = scorer_run(&scorer);
    maze->solution_length = scorer.route->len;
    g_free(maze->solution);
    maze->solution = g_memdup2(scorer.route->data, scorer.route->len * sizeof *maze->solution);
}

/* A recipe has any number of drafts. One that is not tuned takes its first. */
static Maze *draft(const Recipe *recipe, Grid *grid, uint32_t number, Report *report) {
    g_autoptr(Maze) maze = g_new(Maze, 1);
    *maze = (Maze){*recipe, grid_ref(grid), .carved_by = recipe_random(recipe, STREAM_CARVE, number)};
    gint64 began = g_get_monotonic_time();
    if (!recipe->picture)
        maze->open = carve(grid, recipe->algorithm, &recipe->carve, maze->carved_by, NULL);
    else if (!picture_carve(maze, maze->carved_by, report))
        return NULL;
    maze->carving_ms = (double)(g_get_monotonic_time() - began) / 1000;
    if (recipe->weave)
        weave(maze, recipe_random(recipe, STREAM_WEAVE, number));
    if (recipe->braid)
        braid(maze, recipe_random(recipe, STREAM_BRAID, number));
    if (!recipe->picture)
        ends_place(maze, recipe_random(recipe, STREAM_ENDS, number));
    if (maze_has_ends(maze))
        solve_and_score(maze);
    return g_steal_pointer(&maze);
}

/* Fresh mazes are tried first, because they keep the algorithm's own look. */
static Maze *tuned(Maze *best, Grid *grid, Report *report) {
    Recipe recipe = best->recipe;
    Range aim = recipe_aim(&recipe);
    for (uint32_t number = 1;
         range_miss(aim, best->score) && number < MIN(MOST_DRAFTS, MOST_CELLS_DRAFTED / grid->cell_count);
         number++) {
        Maze *other = draft(&recipe, grid, number, report);
        bool nearer = abs(range_miss(aim, other->score)) < abs(range_miss(aim, best->score));
        maze_free(nearer ? best : other);
        best = nearer ? other : best;
    }
    if (range_miss(aim, best->score)) {
        swap_toward(best, aim, recipe_random(&recipe, STREAM_SWAPS, 0));
        solve_and_score(best);
    }
    return best;
}

Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report) {
    g_autoptr(Maze) maze = ends_check(recipe, grid, report) ? draft(recipe, grid, 0, report) : NULL;
    if (!maze)
        return NULL;
    if (recipe_is_tuned(recipe))
        maze = tuned(maze, grid, report);
    const char *flaw = prove(maze->grid, maze->open, maze->loops);
    if (flaw)
        report_failed_proof(recipe, flaw, report);
    return flaw ? NULL : g_steal_pointer(&maze);
}

void maze_free(Maze *maze) {
    if (!maze)
        return;
    for (uint32_t cell = 0; maze->labels && cell < maze->grid->cell_count; cell++)
        g_free(maze->labels[cell]);
    for (uint32_t wall = 0; maze->exit_labels && wall < wall_of(maze->grid->cell_count, 0); wall++)
        g_free(maze->exit_labels[wall]);
    g_free(maze->labels);
    g_free(maze->exit_labels);
    g_strfreev(maze->blanks);
    grid_unref(maze->grid);
    g_free(maze->open);
    g_free(maze->solution);
    g_free(maze);
}
