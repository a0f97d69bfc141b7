#include "maze/make.h"

#include "base/cancel.h"
#include "maze/braid.h"
#include "maze/ends.h"
#include "maze/prove.h"
#include "maze/score.h"
#include "maze/swaps.h"
#include "maze/weave.h"

enum { MOST_DRAFTS = 24, MOST_CELLS_DRAFTED = 2000000 };

void maze_solve(Maze *maze) {
    g_auto(Scorer) scorer = scorer_new(maze);
    maze->score = scorer_run(&scorer);
    maze->solution_length = scorer.route->len;
    g_free(maze->solution);
    maze->solution = g_memdup2(scorer.route->data, scorer.route->len * sizeof *maze->solution);
}

const char *maze_prove(const Maze *maze) {
    return prove(maze->grid, maze->open, maze->loops);
}

/* A recipe has any number of drafts. One that is not tuned takes its first. NULL if cancelled. */
static Maze *make_draft(const Recipe *recipe, Grid *grid, uint32_t number) {
    g_autoptr(Maze) maze = maze_new(recipe, grid);
    maze->carved_by = recipe_random(recipe, STREAM_CARVE, number);
    gint64 began = g_get_monotonic_time();
    maze->open = carve(grid, recipe->algorithm, &recipe->carve, maze->carved_by, NULL);
    maze->carving_ms = (double)(g_get_monotonic_time() - began) / 1000;

    if (recipe->weave && !cancelled())
        weave(maze, recipe_random(recipe, STREAM_WEAVE, number));
    if (recipe->braid && !cancelled())
        braid(maze, recipe_random(recipe, STREAM_BRAID, number));
    if (!cancelled())
        ends_place(maze, recipe_random(recipe, STREAM_ENDS, number));
    if (maze_has_ends(maze) && !cancelled())
        maze_solve(maze);
    return cancelled() ? NULL : g_steal_pointer(&maze);
}

/* New drafts are tried before walls are moved, because they keep the algorithm's own look. */
static Maze *make_tuned(const Recipe *recipe, Grid *grid) {
    Range aim = recipe_aim(recipe);
    uint32_t most_drafts = MIN(MOST_DRAFTS, MOST_CELLS_DRAFTED / grid->cell_count);
    g_autoptr(Maze) best = make_draft(recipe, grid, 0);
    if (!best)
        return NULL;
    for (uint32_t number = 1; number < most_drafts && range_miss(aim, best->score); number++) {
        Maze *other = make_draft(recipe, grid, number);
        if (!other)
            return NULL;
        best = maze_nearer(aim, best, other);
    }
    if (range_miss(aim, best->score)) {
        swap_toward(best, aim, recipe_random(recipe, STREAM_SWAPS, 0));
        maze_solve(best);
    }
    return cancelled() ? NULL : g_steal_pointer(&best);
}

Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report) {
    if (!ends_check(recipe, grid, report))
        return NULL;
    return recipe_is_tuned(recipe) ? make_tuned(recipe, grid) : make_draft(recipe, grid, 0);
}
