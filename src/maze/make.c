#include "maze/make.h"

#include "base/cancel.h"
#include "maze/braid.h"
#include "maze/design/design.h"
#include "maze/ends.h"
#include "maze/fair_braid.h"
#include "maze/prove.h"
#include "maze/solvers.h"
#include "maze/swaps.h"
#include "maze/weave.h"

enum { MOST_DRAFTS = 24, MOST_FAIR_DRAFTS = 16, MOST_CELLS_DRAFTED = 2000000 };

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
    if (recipe_is_designed(recipe) && grid->cell_count > 1)
        return design_maze(recipe, grid);
    return recipe_is_tuned(recipe) ? make_tuned(recipe, grid) : make_draft(recipe, grid, 0);
}

bool fair_loops_matter(const Recipe *recipe) {
    return recipe->braid && recipe->ends != ENDS_NONE && !recipe_is_designed(recipe);
}

/* The level is earned without loops, which are added afterwards. NULL if cancelled. */
static Maze *make_fair_draft(const Recipe *recipe, Grid *grid, uint32_t number) {
    Recipe perfect = *recipe;
    perfect.braid = 0;
    perfect.seed = recipe_seed(hash_add((uint64_t)recipe->seed, number));
    g_autoptr(Maze) maze =
        recipe_is_tuned(recipe) ? make_tuned(&perfect, grid) : make_draft(&perfect, grid, 0);
    if (!maze)
        return NULL;
    maze->recipe = *recipe;
    braid_fairly(maze, recipe_random(recipe, STREAM_BRAID, number));
    if (!cancelled())
        maze_solve(maze);
    return cancelled() ? NULL : g_steal_pointer(&maze);
}

/* In steps: how far the score is from its aim, and by how much a solver finds it easier than that. */
static int64_t unfairness(const Maze *maze) {
    int64_t by_nearest = solver_effort(maze, SOLVER_NEAREST);
    int64_t by_pencil = solver_effort(maze, SOLVER_PENCIL);
    int64_t effort = MIN(by_nearest, by_pencil);
    return abs(range_miss(recipe_aim(&maze->recipe), maze->score)) / 5 + MAX(0, maze->score / 10 - effort);
}

static Maze *make_fair_and_tuned(const Recipe *recipe, Grid *grid) {
    uint32_t drafts = CLAMP(MOST_CELLS_DRAFTED / MOST_DRAFTS / grid->cell_count, 1, MOST_FAIR_DRAFTS);
    g_autoptr(Maze) best = NULL;
    int64_t least = INT64_MAX;
    for (uint32_t number = 0; number < drafts && least > 0; number++) {
        g_autoptr(Maze) draft = make_fair_draft(recipe, grid, number);
        if (!draft)
            return NULL;
        int64_t found = unfairness(draft);
        if (found < least) {
            least = found;
            maze_free(best);
            best = g_steal_pointer(&draft);
        }
    }
    swap_toward(best, recipe_aim(recipe), recipe_random(recipe, STREAM_SWAPS, 0));
    maze_solve(best);
    return cancelled() ? NULL : g_steal_pointer(&best);
}

Maze *maze_make_with_fair_loops(const Recipe *recipe, Grid *grid, Report *report) {
    if (!fair_loops_matter(recipe))
        return maze_make(recipe, grid, report);
    if (!ends_check(recipe, grid, report))
        return NULL;
    return recipe_is_tuned(recipe) ? make_fair_and_tuned(recipe, grid) : make_fair_draft(recipe, grid, 0);
}
