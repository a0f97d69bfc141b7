#include "batch/plan.h"

#include "batch/grading.h"
#include "maze/fingerprint.h"
#include "maze/id.h"
#include "maze/sizing.h"

static uint64_t hash_cycle(uint64_t hash, const Cycle *cycle) {
    return cycle->count > 1 ? hash_bytes(hash, cycle->items, (size_t)cycle->count) : hash;
}

/* Goes by the ID and not by the struct, since a key added in a later release leaves the ID as it was. */
static uint64_t shaping_hash(const Settings *entry, uint64_t seed) {
    Recipe first = settings_recipe(entry, 0);
    first.window = 0; /* which depends on the count */
    Id id = id_of(&first);
    uint64_t hash = hash_bytes(hash_add(0, seed), id.text, strlen(id.text));
    if (entry->difficulty.scores.most)
        hash = hash_add(hash, (uint64_t)entry->difficulty.scores.most);
    g_autofree char *name = entry->pupil ? g_utf8_casefold(entry->pupil->name, -1) : NULL;
    if (name)
        hash = hash_bytes(hash, name, strlen(name));
    for (int i = 1; i < entry->shape_count; i++)
        hash = hash_add(hash, entry->shapes[i] ? entry->shapes[i]->hash : 0);
    return hash_cycle(hash_cycle(hash, &entry->algorithms), &entry->grids);
}

static void release_grid(void *grid) {
    grid_unref(grid);
}

/* The median of some mazes made from fixed seeds, so that it depends on nobody in the class. */
static int typical_score(Plan *plan, const Settings *entry, GHashTable *known) {
    enum { SAMPLES = 21, FEW_SAMPLES = 3, MANY_CELLS = 100000 };
    Settings anyone = *entry;
    anyone.pupil = NULL;
    Recipe recipe = settings_recipe(&anyone, 0);
    if (entry->id || recipe.picture || recipe.lesson || recipe.ends == ENDS_NONE ||
        settings_shapes_a_name(entry))
        return 0;
    Id id = id_of(&recipe);
    if (g_hash_table_contains(known, id.text))
        return GPOINTER_TO_INT(g_hash_table_lookup(known, id.text));
    int scores[SAMPLES], count = recipe_cells(&recipe) > MANY_CELLS ? FEW_SAMPLES : SAMPLES;
    for (recipe.seed = 0; recipe.seed < count; recipe.seed++) {
        g_auto(Report) told_later = {0};
        g_autoptr(Maze) maze = plan_make_recipe(plan, &recipe, &told_later);
        int at = recipe.seed, score = maze ? MIN(maze->score, MOST_TARGET) : 0;
        for (; at > 0 && scores[at - 1] > score; at--)
            scores[at] = scores[at - 1];
        scores[at] = score;
    }
    g_hash_table_insert(known, g_strdup(id.text), GINT_TO_POINTER(scores[count / 2]));
    return scores[count / 2];
}

Plan *plan_new(const Config *config, Puzzle *puzzles, guint count, uint64_t seed) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){config, puzzles, count, g_new0(EntryPlan, config->entry_count),
                   .grids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, release_grid)};
    g_mutex_init(&plan->lock);
    if (count > 1 || config->top.avoid)
        plan->fingerprints = g_new0(uint64_t, count);
    g_autoptr(GHashTable) alike = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) typical = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0, first = 0; i < config->entry_count; first += (guint)config->entries[i++].count) {
        const Settings *entry = &config->entries[i];
        uint64_t hash = shaping_hash(entry, entry->seed.source == SEED_GIVEN ? entry->seed.value : seed);
        guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(alike, &hash));
        g_hash_table_insert(alike, g_memdup2(&hash, sizeof hash), GUINT_TO_POINTER(rank + 1));
        plan->entries[i] = (EntryPlan){hash_add(hash, rank), first};
        if (entry->pupil && !entry->difficulty.level && !entry->difficulty.scores.least)
            plan->entries[i].target = typical_score(plan, entry, typical);
    }
    return plan;
}

void plan_free(Plan *plan) {
    g_hash_table_unref(plan->grids);
    g_mutex_clear(&plan->lock);
    g_free(plan->entries);
    g_free(plan->fingerprints);
    g_free(plan);
}

Recipe plan_recipe(const Plan *plan, guint index, guint attempt) {
    int entry = plan->puzzles[index].entry;
    guint place = index - plan->entries[entry].first;
    Recipe recipe = settings_recipe(&plan->config->entries[entry], (int)place);
    if (!recipe_is_tuned(&recipe))
        recipe.target = plan->entries[entry].target;
    if (!plan->config->entries[entry].id)
        recipe.seed = recipe_seed(hash_add(plan->entries[entry].seed, (uint64_t)attempt << 32 | place));
    return recipe;
}

static Grid *shared_grid(Plan *plan, const Recipe *recipe, Report *report) {
    uint64_t key = recipe_grid_key(recipe);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&plan->lock);
    Grid *grid = g_hash_table_lookup(plan->grids, &key);
    if (!grid && (grid = recipe_grid(recipe, report)))
        g_hash_table_insert(plan->grids, g_memdup2(&key, sizeof key), grid);
    return grid;
}

Maze *plan_make_recipe(Plan *plan, const Recipe *recipe, Report *report) {
    bool sound = recipe_check(recipe, report) && (!recipe->lesson || lesson_check(recipe, report));
    Grid *grid = sound ? shared_grid(plan, recipe, report) : NULL;
    return grid ? (recipe->lesson ? lesson_make : maze_make)(recipe, grid, report) : NULL;
}

Maze *plan_make(Plan *plan, guint index, guint attempt, Report *report) {
    int number = plan->puzzles[index].entry;
    const Settings *entry = &plan->config->entries[number];
    if (g_atomic_int_get(&plan->entries[number].failed))
        return NULL;
    Recipe recipe = plan_recipe(plan, index, attempt);
    Maze *maze = recipe_is_tuned(&recipe) && !entry->id ? make_graded(plan, recipe, entry, report)
                                                        : plan_make_recipe(plan, &recipe, report);
    if (!maze && !g_atomic_int_compare_and_exchange(&plan->entries[number].failed, false, true))
        report_clear(report);
    report_set_entry(report, number + 1);
    return maze;
}

void plan_keep(Plan *plan, guint index, Maze *maze) {
    maze_free((Maze *)plan->puzzles[index].maze);
    plan->puzzles[index].maze = maze;
    if (maze && plan->fingerprints)
        plan->fingerprints[index] = maze_fingerprint(maze);
}

void plan_sort_ramps(Plan *plan) {
    for (guint i = 1; i < plan->count; i++) {
        int entry = plan->puzzles[i].entry;
        Range scores = plan->config->entries[entry].difficulty.scores;
        for (Puzzle *at = &plan->puzzles[i];
             scores.most > scores.least && at > plan->puzzles + plan->entries[entry].first &&
             at->maze->score < at[-1].maze->score;
             at--) {
            const Maze *easier = at->maze;
            at->maze = at[-1].maze;
            at[-1].maze = easier;
        }
    }
}
