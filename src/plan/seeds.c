#include "plan/seeds.h"

#include "maze/id.h"
#include "plan/recipes.h"

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

static uint64_t hash_cycle(uint64_t hash, const Cycle *cycle) {
    return cycle->count > 1 ? hash_bytes(hash, cycle->items, (size_t)cycle->count) : hash;
}

/* The recipe is hashed as an ID and not as a struct, since an option that is added later leaves an ID as it
 * was. */
static uint64_t hash_recipe(uint64_t hash, Recipe recipe) {
    recipe.revision = 0; /* so that a new revision draws no new seeds */
    recipe.window = 0;   /* which depends on the count */
    Id id = id_of(&recipe);
    return hash_text(hash, id.text);
}

static uint64_t hash_entry(const Entry *entry, uint64_t book_seed) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    uint64_t hash = hash_add(0, spec->seed.source == SEED_GIVEN ? spec->seed.value : book_seed);
    hash = hash_recipe(hash, entry_fresh_recipe(entry, 0));
    if (spec->difficulty.scores.most)
        hash = hash_add(hash, (uint64_t)spec->difficulty.scores.most);
    if (entry->pupil && !entry->is_shared) {
        g_autofree char *name = g_utf8_casefold(entry->pupil->name, -1);
        hash = hash_text(hash, name);
    }
    for (int i = 1; i < entry->shape_count; i++)
        hash = hash_add(hash, entry->shapes[i] ? entry->shapes[i]->hash : 0);
    hash = hash_cycle(hash, &spec->puzzles);
    hash = hash_cycle(hash, &spec->lessons);
    hash = hash_cycle(hash, &spec->algorithms);
    hash = hash_cycle(hash, &spec->grids);
    return hash_cycle(hash, &spec->ends);
}

uint64_t *entry_seeds(const Plan *plan, uint64_t book_seed) {
    uint64_t *seeds = g_new(uint64_t, plan->entry_count);
    g_autoptr(GHashTable) ranks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < plan->entry_count; i++) {
        const Entry *original = plan->entries[i].original;
        if (original) {
            seeds[i] = seeds[original - plan->entries];
            continue;
        }
        uint64_t hash = hash_entry(&plan->entries[i], book_seed);
        guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(ranks, &hash));
        g_hash_table_insert(ranks, g_memdup2(&hash, sizeof hash), GUINT_TO_POINTER(rank + 1));
        seeds[i] = hash_add(hash, rank);
    }
    return seeds;
}

int maze_seed(uint64_t entry_seed, guint index, guint attempt) {
    return recipe_seed(hash_add(entry_seed, (uint64_t)attempt << 32 | index));
}
