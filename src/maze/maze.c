#include "maze/maze.h"

#include "maze/braid.h"
#include "maze/ends.h"
#include "maze/picture.h"
#include "maze/prove.h"
#include "maze/score.h"
#include "maze/weave.h"

static void solve_and_score(Maze *maze) {
    g_auto(Scorer) scorer = scorer_new(maze);
    maze->score = scorer_run(&scorer);
    maze->solution_length = scorer.route->len;
    maze->solution = g_memdup2(scorer.route->data, scorer.route->len * sizeof *maze->solution);
}

static bool carve_maze(Maze *maze, Report *report) {
    const Recipe *recipe = &maze->recipe;
    gint64 began = g_get_monotonic_time();
    if (!recipe->picture)
        maze->open = carve(maze->grid, recipe->algorithm, &recipe->carve, maze->carved_by, NULL);
    else if (!picture_carve(maze, maze->carved_by, report))
        return false;
    maze->carving_ms = (double)(g_get_monotonic_time() - began) / 1000;
    if (recipe->weave)
        weave(maze, recipe_random(recipe, STREAM_WEAVE));
    if (recipe->braid)
        braid(maze, recipe_random(recipe, STREAM_BRAID));
    if (!recipe->picture)
        ends_place(maze);
    return true;
}

Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report) {
    if (!ends_check(recipe, grid, report))
        return NULL;
    g_autoptr(Maze) maze = g_new0(Maze, 1);
    maze->recipe = *recipe;
    maze->grid = grid_ref(grid);
    maze->carved_by = recipe_random(recipe, STREAM_CARVE);
    if (!carve_maze(maze, report))
        return NULL;

    const char *flaw = prove(maze->grid, maze->open, maze->loops);
    if (flaw) {
        report_failed_proof(recipe, flaw, report);
        return NULL;
    }
    if (maze_has_ends(maze))
        solve_and_score(maze);
    return g_steal_pointer(&maze);
}

void maze_free(Maze *maze) {
    if (!maze)
        return;
    grid_unref(maze->grid);
    g_free(maze->open);
    g_free(maze->solution);
    g_free(maze);
}
