#include "maze/design/design.h"

#include "maze/crossings.h"
#include "maze/design/decoys.h"
#include "maze/design/doors.h"
#include "maze/design/fault.h"
#include "maze/design/route.h"
#include "maze/ends.h"
#include "maze/fair_braid.h"
#include "maze/score.h"
#include "maze/swaps.h"
#include "maze/weave.h"

enum { MOST_DRAFTS = 12, MOST_CELLS_DRAFTED = 30000, DRAFTS_TO_AIM = 3 };
enum { LEAST_WALL_COST = 4, USUAL_WALL_COST = 7, MOST_WALL_COST = 2000, MOST_SWEEP = 100000 };

/* What is learned from one draft for the next. */
typedef struct {
    const Recipe *recipe;
    Grid *grid;
    Brief brief;
    int64_t sweep; /* sets the route's length: the districts that it would take, in hundredths */
    int loops_add; /* what braiding has been adding to the score, which may be less than nothing */
} Designer;

/* An ordinary maze with the recipe's weave and ends, whose passages the design will follow where it can. */
static Maze *make_pattern(const Designer *designer, uint32_t draft) {
    const Recipe *recipe = designer->recipe;
    Maze *maze = maze_new(recipe, designer->grid);
    maze->open = carve(maze->grid, recipe->algorithm, &recipe->carve,
                       recipe_random(recipe, STREAM_CARVE, draft), NULL);
    if (recipe->weave && !cancelled())
        weave(maze, recipe_random(recipe, STREAM_WEAVE, draft));
    /* Every draft has the same ends, or the best drafts of a book would all favour the same places. */
    if (!cancelled())
        ends_place(maze, recipe_random(recipe, STREAM_ENDS, 0));
    return maze;
}

/* Beyond what more or fewer districts can do, the route's length is set by how closely it winds. */
static void draw_route(const Designer *designer, Maze *maze, const uint8_t *pattern, Random *random) {
    int64_t most = MIN(MOST_DISTRICTS, maze->grid->cell_count / 4 + 2);
    int64_t count = CLAMP(designer->sweep / 100, 2, most);
    int64_t overflow = designer->sweep / count; /* in percent */
    int64_t wall_cost = CLAMP(USUAL_WALL_COST * overflow * overflow / 10000, LEAST_WALL_COST, MOST_WALL_COST);
    g_auto(Districts) districts = districts_new(maze, (unsigned)count, random);
    if (cancelled())
        return;
    Tour tour = tour_plan(maze, &districts, designer->brief.effort, random);
    route_draw(maze, pattern, &districts, &tour, (unsigned)wall_cost);
}

/* Which ends are the farthest apart depends on the walls. */
static void solve(Maze *maze) {
    if (maze->recipe.ends == ENDS_FARTHEST && !cancelled())
        ends_place(maze, recipe_random(&maze->recipe, STREAM_ENDS, 0));
    if (!cancelled())
        maze_solve(maze);
}

/* A perfect maze, solved, whose doors are yet to be chosen. */
static Maze *lay_out(const Designer *designer, uint32_t draft, Random *random) {
    g_autoptr(Maze) maze = make_pattern(designer, draft);
    g_autofree uint8_t *pattern = maze->open;
    maze->open = g_malloc0(maze->grid->cell_count);
    if (!cancelled())
        draw_route(designer, maze, pattern, random);
    if (!cancelled())
        decoys_grow(maze, pattern, &designer->brief, random);
    if (!cancelled() && maze->grid->base)
        crossings_drop_unused(maze);
    solve(maze);
    return cancelled() ? NULL : g_steal_pointer(&maze);
}

static Maze *make_draft(Designer *designer, uint32_t draft) {
    Random random = recipe_random(designer->recipe, STREAM_DESIGN, draft);
    g_autoptr(Maze) maze = lay_out(designer, draft, &random);
    if (!maze)
        return NULL;
    Range aim = designer->brief.aim;
    if (recipe_is_tuned(designer->recipe))
        aim = (Range){aim.least - designer->loops_add, aim.most - designer->loops_add};
    doors_choose(maze, &designer->brief, aim, &random);
    if (maze->recipe.ends == ENDS_FARTHEST)
        solve(maze);
    if (maze->recipe.braid && !cancelled()) {
        int without_loops = maze->score;
        braid_fairly(maze, recipe_random(designer->recipe, STREAM_BRAID, draft));
        maze_solve(maze);
        designer->loops_add = (designer->loops_add + maze->score - without_loops) / 2;
    }
    return cancelled() ? NULL : g_steal_pointer(&maze);
}

/* Half of the way from `value` to `value * times / over`, which steadies it against one odd draft. */
static int64_t nudged(int64_t value, int64_t times, int64_t over) {
    return (value + MIN(value * times / MAX(1, over), 3 * value) + 1) / 2;
}

static void learn_from(Designer *designer, const Maze *draft) {
    Brief *brief = &designer->brief;
    if (abs(range_miss(brief->aim, draft->score)) > brief->score / 20) {
        /* The doors could not make up the difference. */
        brief->route =
            (uint32_t)MIN(nudged(brief->route, brief->score, draft->score), draft->grid->cell_count / 2);
        if (!brief->deepest)
            brief->decoys =
                (uint32_t)CLAMP(nudged(brief->decoys, brief->score, draft->score), 1, brief->route / 4 + 1);
    }
    /* A route's length goes with the square root of the number of districts. */
    for (int twice = 0; twice < 2; twice++)
        designer->sweep = nudged(designer->sweep, brief->route, draft->solution_length);
    designer->sweep = CLAMP(designer->sweep, 100, MOST_SWEEP);
}

static Maze *best_draft(Designer *designer) {
    uint32_t least = recipe_is_tuned(designer->recipe) ? DRAFTS_TO_AIM : 1;
    uint32_t drafts = CLAMP(MOST_CELLS_DRAFTED / designer->grid->cell_count, least, MOST_DRAFTS);
    g_autoptr(Maze) best = NULL;
    int64_t least_fault = INT64_MAX;
    for (uint32_t number = 0; number < drafts; number++) {
        g_autoptr(Maze) draft = make_draft(designer, number);
        if (!draft)
            return NULL;
        learn_from(designer, draft);
        int64_t fault = drafts > 1 ? whole_fault(draft, &designer->brief) : 0;
        if (fault < least_fault) {
            least_fault = fault;
            maze_free(best);
            best = g_steal_pointer(&draft);
        }
    }
    return g_steal_pointer(&best);
}

static void tune(Maze *maze, const Brief *brief) {
    Random random = recipe_random(&maze->recipe, STREAM_SWAPS, 0);
    if ((brief->holds_back || range_miss(brief->aim, maze->score)) && !maze->loops && !cancelled())
        doors_adjust(maze, brief, &random);
    if (range_miss(brief->aim, maze->score) && !cancelled()) {
        swap_toward(maze, brief->aim, random);
        maze_solve(maze);
    }
}

static Maze *design_between_ends(const Recipe *recipe, Grid *grid) {
    Brief brief = brief_for(recipe, grid);
    /* A route through d districts of a grid of n cells is about the square root of 2dn long. */
    int64_t sweep = 50 * (int64_t)brief.route * brief.route / grid->cell_count;
    Designer designer = {recipe, grid, brief, sweep};
    g_autoptr(Maze) maze = best_draft(&designer);
    if (maze)
        tune(maze, &brief);
    return cancelled() ? NULL : g_steal_pointer(&maze);
}

/* It is designed as if it had ends, and then does not show them. */
static Maze *design_without_ends(const Recipe *recipe, Grid *grid) {
    Recipe with_ends = *recipe;
    with_ends.ends = ENDS_TOP_BOTTOM;
    g_autoptr(Maze) designed = design_between_ends(&with_ends, grid);
    if (!designed)
        return NULL;
    Maze *maze = maze_new(recipe, designed->grid);
    maze->open = g_steal_pointer(&designed->open);
    maze->loops = designed->loops;
    return maze;
}

Maze *design_maze(const Recipe *recipe, Grid *grid) {
    gint64 began = g_get_monotonic_time();
    Maze *maze =
        recipe->ends == ENDS_NONE ? design_without_ends(recipe, grid) : design_between_ends(recipe, grid);
    if (maze)
        maze->carving_ms = (double)(g_get_monotonic_time() - began) / 1000;
    return maze;
}
