#include "batch/grading.h"

#include "maze/level.h"
#include "maze/sizing.h"

enum { TRIES = 3, TRIES_WITH_RESIZING = 7, QUICK_CELLS = 20000 };

static int extreme_score(Plan *plan, Recipe recipe, int target) {
    g_auto(Report) ignored = {0};
    recipe.level = recipe.window = 0;
    recipe.target = target;
    g_autoptr(Maze) maze = plan_make_recipe(plan, &recipe, &ignored);
    return maze ? maze->score : 0;
}

/* Toward a size at which the score would come out right. False if it can go no further that way. */
static bool resize(Recipe *recipe, int score, int proportion) {
    int64_t before = recipe_cells(recipe),
            wanted = range_miss(recipe_aim(recipe), score) < 0 ? before * 3 / 2 + 4 : before * 2 / 3;
    Recipe resized = *recipe;
    recipe_fit_cells(&resized, MAX(wanted, recipe_least_cells(recipe)), proportion);
    g_auto(Report) ignored = {0};
    if (recipe_cells(&resized) == before || !recipe_check(&resized, &ignored))
        return false;
    *recipe = resized;
    return true;
}

/* The best of a few tries, which may still miss. */
static Maze *try_for_aim(Plan *plan, Recipe recipe, int proportion, bool may_resize, Report *report) {
    Maze *best = NULL;
    Range aim = recipe_aim(&recipe);
    int tries = recipe_cells(&recipe) > QUICK_CELLS ? 1 + may_resize
                : may_resize                        ? TRIES_WITH_RESIZING
                                                    : TRIES;
    for (int try = 0; try < tries && !(best && range_miss(aim, best->score) == 0); try++) {
        g_auto(Report) later_faults = {0};
        Maze *maze = plan_make_recipe(plan, &recipe, best ? &later_faults : report);
        if (!maze)
            break;
        if (may_resize && range_miss(recipe.level ? aim : recipe_tolerance(&recipe), maze->score))
            resize(&recipe, maze->score, proportion);
        recipe.seed = recipe_seed(hash_add((uint64_t)recipe.seed, 0));
        bool better = !best || abs(range_miss(aim, maze->score)) < abs(range_miss(aim, best->score));
        maze_free(better ? best : maze);
        best = better ? maze : best;
    }
    return best;
}

static char *size_text(const Recipe *recipe) {
    return recipe->grid == GRID_CIRCLE ? g_strdup_printf("%d", recipe->rows)
                                       : g_strdup_printf("%dx%d", recipe->columns, recipe->rows);
}

static void report_out_of_reach(Plan *plan, const Maze *nearest, int proportion, bool was_resized,
                                Report *report) {
    const Recipe *recipe = &nearest->recipe;
    bool too_low = range_miss(recipe_aim(recipe), nearest->score) < 0;
    int other = extreme_score(plan, *recipe, too_low ? 1 : MOST_TARGET);
    g_autofree char *size = size_text(recipe);
    g_autofree char *wanted = recipe->level ? g_strdup(level_choices(recipe->level))
                                            : g_strdup_printf("%.0f", recipe->target / 10.0);
    Diagnostic *error =
        report_blame(report, "difficulty",
                     "difficulty %s is out of reach: at size %s, such mazes score from about %.0f to %.0f",
                     wanted, size, MIN(other, nearest->score) / 10.0, MAX(other, nearest->score) / 10.0);
    Recipe other_size = *recipe;
    other_size.start = other_size.finish = (CellName){0};
    recipe_fit_cells(&other_size, recipe_usual_cells(recipe), proportion);
    g_auto(Report) ignored = {0};
    g_autoptr(Maze) trial = was_resized ? NULL : try_for_aim(plan, other_size, proportion, true, &ignored);
    g_autofree char *better =
        trial && !range_miss(recipe_tolerance(recipe), trial->score) ? size_text(&trial->recipe) : NULL;
    if (better)
        diagnostic_hint(error, "size %s would do; or leave size out, and it is chosen to suit", better);
    else
        diagnostic_hint(error, "no size that was tried reaches it: choose a score in that range%s",
                        recipe->shape && !too_low ? ", or a simpler shape"
                        : recipe->braid           ? ", or less braid"
                                                  : "");
}

Maze *make_graded(Plan *plan, Recipe recipe, const Settings *entry, Report *report) {
    int proportion = settings_proportion(entry);
    bool may_resize = !entry->size.columns;
    g_autoptr(Maze) maze = try_for_aim(plan, recipe, proportion, may_resize, report);
    /* The way through every letter of a long word cannot be made easy. */
    if (maze && range_miss(recipe_tolerance(&recipe), maze->score) > 0 && recipe.ends == ENDS_CORNERS &&
        !settings_is_set(entry, "ends")) {
        recipe.ends = ENDS_TOP_BOTTOM;
        maze_free(maze);
        maze = try_for_aim(plan, recipe, proportion, may_resize, report);
    }
    if (!maze || range_miss(recipe_tolerance(&recipe), maze->score) == 0)
        return g_steal_pointer(&maze);
    report_out_of_reach(plan, maze, proportion, may_resize, report);
    return NULL;
}
