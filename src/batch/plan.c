#include "batch/plan.h"

#include "maze/id.h"

static uint64_t hash_cycle(uint64_t hash, const Cycle *cycle) {
    return cycle->count > 1 ? hash_bytes(hash, cycle->items, (size_t)cycle->count) : hash;
}

/* Goes by the ID and not by the struct, since a key added in a later release leaves the ID as it was. */
static uint64_t shaping_hash(const Settings *entry, uint64_t seed) {
    Recipe first = settings_recipe(entry, 0);
    Id id = id_of(&first);
    uint64_t hash = hash_bytes(hash_add(0, seed), id.text, strlen(id.text));
    for (int i = 1; i < entry->shape_count; i++)
        hash = hash_add(hash, entry->shapes[i] ? entry->shapes[i]->hash : 0);
    return hash_cycle(hash_cycle(hash, &entry->algorithms), &entry->grids);
}

static void release_grid(void *grid) {
    grid_unref(grid);
}

Plan *plan_new(const Config *config, Puzzle *puzzles, guint count, uint64_t seed) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){config, puzzles, count, g_new0(EntryPlan, config->entry_count),
                   .grids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, release_grid)};
    g_mutex_init(&plan->lock);
    g_autoptr(GHashTable) alike = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0, first = 0; i < config->entry_count; first += (guint)config->entries[i++].count) {
        const Settings *entry = &config->entries[i];
        uint64_t hash = shaping_hash(entry, entry->seed.source == SEED_GIVEN ? entry->seed.value : seed);
        guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(alike, &hash));
        g_hash_table_insert(alike, g_memdup2(&hash, sizeof hash), GUINT_TO_POINTER(rank + 1));
        plan->entries[i] = (EntryPlan){hash_add(hash, rank), first};
    }
    return plan;
}

void plan_free(Plan *plan) {
    g_hash_table_unref(plan->grids);
    g_mutex_clear(&plan->lock);
    g_free(plan->entries);
    g_free(plan);
}

Recipe plan_recipe(const Plan *plan, guint index) {
    int entry = plan->puzzles[index].entry;
    guint place = index - plan->entries[entry].first;
    Recipe recipe = settings_recipe(&plan->config->entries[entry], (int)place);
    recipe.seed = recipe_seed(hash_add(plan->entries[entry].seed, place));
    return recipe;
}

static Grid *shared_grid(Plan *plan, const Recipe *recipe, Report *report) {
    uint64_t key = recipe_grid_key(recipe);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&plan->lock);
    Grid *grid = g_hash_table_lookup(plan->grids, &key);
    if (!grid && (grid = recipe_grid(recipe, report)))
        g_hash_table_insert(plan->grids, g_memdup2(&key, sizeof key), grid);
    return grid;
}

Maze *plan_make(Plan *plan, guint index, Report *report) {
    int entry = plan->puzzles[index].entry;
    if (g_atomic_int_get(&plan->entries[entry].failed))
        return NULL;
    Recipe recipe = plan_recipe(plan, index);
    Grid *grid = recipe_check(&recipe, report) ? shared_grid(plan, &recipe, report) : NULL;
    Maze *maze = grid ? maze_make(&recipe, grid, report) : NULL;
    if (!maze)
        g_atomic_int_set(&plan->entries[entry].failed, true);
    report_set_entry(report, entry + 1);
    return maze;
}
