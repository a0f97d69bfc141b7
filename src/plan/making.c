#include "plan/making.h"

#include "base/cancel.h"
#include "grid/shaped.h"
#include "maze/fingerprint.h"
#include "maze/id.h"
#include "plan/grading.h"
#include "plan/recipes.h"
#include "plan/seeds.h"
#include "puzzle/kind.h"

/* What makes an entry fair within a class when it has no difficulty: the score that such mazes usually have.
 * `known` has those found so far, by ID. */
static int class_target(const Making *making, const Entry *entry, GHashTable *known) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    if (!entry->pupil || spec->id || difficulty_is_set(spec->difficulty) || entry_shapes_a_name(entry))
        return 0;
    Entry for_anyone = *entry;
    for_anyone.pupil = NULL;
    Recipe recipe = entry_fresh_recipe(&for_anyone, 0);
    for (int index = 1; kind_is_lesson(recipe.kind) && index < entry_lesson_count(entry); index++)
        recipe = entry_fresh_recipe(&for_anyone, index);
    if (!recipe.kind->is_only_walls || recipe.ends == ENDS_NONE)
        return 0;
    Id id = id_of(&recipe);
    if (!g_hash_table_contains(known, id.text))
        g_hash_table_insert(known, g_strdup(id.text), GINT_TO_POINTER(typical_score(making->grids, recipe)));
    return GPOINTER_TO_INT(g_hash_table_lookup(known, id.text));
}

Making *making_new(const Plan *plan, uint64_t seed) {
    Making *making = g_new(Making, 1);
    *making = (Making){
        .plan = plan,
        .grids = grids_new(),
        .seeds = entry_seeds(plan, seed),
        .targets = g_new(int, plan->entry_count),
        .failed = g_new0(int, plan->entry_count),
        .entries = g_new(const Entry *, plan->maze_count),
        .mazes = g_new0(Maze *, plan->maze_count),
        .attempts = g_new0(guint, plan->maze_count),
        .seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };
    if (plan->maze_count > 1 || plan_replaces_mazes(plan))
        making->fingerprints = g_new0(uint64_t, plan->maze_count);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < plan->entry_count; i++) {
        const Entry *entry = &plan->entries[i];
        making->targets[i] = class_target(making, entry, known);
        for (int index = 0; index < entry_count(entry); index++)
            making->entries[entry->first + (guint)index] = entry;
    }
    return making;
}

void making_free(Making *making) {
    for (guint i = 0; making->mazes && i < making->plan->maze_count; i++)
        maze_free(making->mazes[i]);
    g_free(making->mazes);
    g_hash_table_unref(making->seen);
    g_free(making->attempts);
    g_free(making->fingerprints);
    g_free(making->entries);
    g_free(making->failed);
    g_free(making->targets);
    g_free(making->seeds);
    grids_free(making->grids);
    g_free(making);
}

Recipe making_recipe(const Making *making, guint index, guint attempt) {
    const Entry *entry = making->entries[index];
    ptrdiff_t row = entry - making->plan->entries;
    guint index_in_entry = index - entry->first;
    if (attempt == 0 && making_is_approved(making, index))
        return entry->approved[index_in_entry];
    Recipe recipe = entry_fresh_recipe(entry, (int)index_in_entry);
    if (!recipe_is_tuned(&recipe) && !recipe.track && !kind_is_lesson(recipe.kind))
        recipe.target = making->targets[row];
    if (!entry->spec->puzzle.id)
        recipe.seed = maze_seed(making->seeds[row], index_in_entry, attempt);
    return recipe;
}

void making_put(Making *making, guint index, Maze *maze) {
    maze_free(making->mazes[index]);
    making->mazes[index] = maze;
    if (making->fingerprints)
        making->fingerprints[index] = maze_fingerprint(maze);
}

void making_swap(Making *making, guint one, guint other) {
    Maze *maze = making->mazes[one];
    making->mazes[one] = making->mazes[other];
    making->mazes[other] = maze;
    uint64_t fingerprint = making->fingerprints[one];
    making->fingerprints[one] = making->fingerprints[other];
    making->fingerprints[other] = fingerprint;
}

bool making_attempt(Making *making, guint index, guint attempt, Report *report) {
    const Entry *entry = making->entries[index];
    int *failed = &making->failed[entry - making->plan->entries];
    if (g_atomic_int_get(failed))
        return false;

    Recipe recipe = making_recipe(making, index, attempt);
    bool is_from_id = entry->spec->puzzle.id || (attempt == 0 && making_is_approved(making, index));
    bool needs_grading = recipe_is_tuned(&recipe) && !is_from_id;
    Maze *maze = needs_grading ? make_graded(making->grids, recipe, entry, report)
                               : grids_make(making->grids, &recipe, report);
    if (!maze) {
        bool is_first_to_fail = g_atomic_int_compare_and_exchange(failed, false, true);
        if (!is_first_to_fail)
            report_clear(report);
        report_set_entry(report, plan_entry_number(making->plan, entry));
        return false;
    }
    making_put(making, index, maze);
    return !cancelled();
}

bool making_copy(Making *making, guint index, Report *report) {
    const Maze *original = making->mazes[entry_original_maze(making->entries[index], index)];
    making->mazes[index] = grids_make(making->grids, &original->recipe, report);
    return making->mazes[index] != NULL;
}

static int shape_loss(const Maze *maze) {
    return MAX(maze->grid->loss.too_fine, maze->grid->loss.beyond_rings);
}

void making_warn_of_lost_shapes(const Making *making, Report *report) {
    guint count = making->plan->maze_count;
    g_autoptr(GHashTable) worst = g_hash_table_new(NULL, NULL); /* mazes, by their shape */
    for (guint i = 0; i < count; i++) {
        Maze *maze = making->mazes[i];
        const Maze *other = g_hash_table_lookup(worst, maze->recipe.silhouette);
        if (shape_loss(maze) > (other ? shape_loss(other) : 0))
            g_hash_table_insert(worst, (void *)maze->recipe.silhouette, maze);
    }
    for (guint i = 0; i < count; i++) {
        const Maze *maze = making->mazes[i];
        if (g_hash_table_lookup(worst, maze->recipe.silhouette) != maze)
            continue;
        g_auto(Report) warnings = {0};
        grid_warn_of_loss(maze->grid, maze->recipe.silhouette, &warnings);
        report_set_entry(&warnings, plan_entry_number(making->plan, making->entries[i]));
        plan_locate(making->plan, &warnings, report);
    }
}
