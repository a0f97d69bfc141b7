#include "plan/distinct.h"

#include "puzzle/kind.h"

enum { LEAST_REPEATS = 20, CELLS_TO_SPEND = 400000 };

typedef struct {
    Making *making;
    Report *report;
} Replacer;

/* Notes the maze as seen. False if it had been. */
static bool is_new(const Replacer *replacer, guint index) {
    return g_hash_table_add(replacer->making->seen,
                            g_memdup2(&replacer->making->fingerprints[index], sizeof(uint64_t)));
}

static bool is_avoided(const Replacer *replacer, guint index) {
    const Making *making = replacer->making;
    return avoided_has(making->plan->avoided, making->mazes[index], making->fingerprints[index]);
}

/* Such a maze is made last, from the recipe that its original ends up with. */
static bool is_copy(const Replacer *replacer, guint index) {
    return replacer->making->entries[index]->original != NULL;
}

static bool is_named_by_id(const Replacer *replacer, guint index) {
    return replacer->making->entries[index]->spec->puzzle.id != NULL;
}

static void report_exhausted(const Replacer *replacer, guint index) {
    const Entry *entry = replacer->making->entries[index];
    Report *report = replacer->report;
    if (is_named_by_id(replacer, index))
        diagnostic_hint(
            report_blame(report, "id", "this maze is %s",
                         is_avoided(replacer, index) ? "one to be avoided" : "in the run already"),
            "remove one or the other");
    else
        diagnostic_hint(
            report_blame(report, "count",
                         "there are not enough different mazes of this kind: %u of %d could be found",
                         index - entry->first, entry_count(entry)),
            "mirror images and rotations count as one maze; use a larger size or a lower count");
    report_set_entry(report, plan_entry_number(replacer->making->plan, entry));
}

/* How many repeats it takes to conclude that there are no more mazes to find. */
static guint repeats_allowed(const Replacer *replacer, guint index) {
    if (is_named_by_id(replacer, index))
        return 0;
    const Maze *maze = replacer->making->mazes[index];
    if (maze->recipe.kind->has_few_mazes)
        return LEAST_REPEATS;
    guint work_a_cell = recipe_is_tuned(&maze->recipe) ? 200 : 4;
    return MAX(LEAST_REPEATS, CELLS_TO_SPEND / maze->grid->cell_count / work_a_cell);
}

static bool replace(const Replacer *replacer, guint index, bool minds_avoided) {
    guint repeats_left = repeats_allowed(replacer, index);
    while (repeats_left > 0) {
        guint attempt = ++replacer->making->attempts[index];
        if (!making_attempt(replacer->making, index, attempt, replacer->report))
            return false;
        if (!is_new(replacer, index))
            repeats_left--;
        else if (!minds_avoided || !is_avoided(replacer, index))
            return true;
    }
    const PuzzleKind *kind = replacer->making->mazes[index]->recipe.kind;
    if (kind->has_few_mazes && !minds_avoided && !is_named_by_id(replacer, index))
        return true;
    report_exhausted(replacer, index);
    return false;
}

static bool is_given(const Replacer *replacer, guint index) {
    return is_named_by_id(replacer, index) || making_is_approved(replacer->making, index);
}

static bool replace_repeats(const Replacer *replacer, bool those_given) {
    for (guint i = 0; i < replacer->making->plan->maze_count; i++)
        if (!is_copy(replacer, i) && is_given(replacer, i) == those_given && !is_new(replacer, i) &&
            !replace(replacer, i, false))
            return false;
    return true;
}

bool make_distinct(Making *making, Report *report) {
    if (!making->fingerprints)
        return true;
    guint count = making->plan->maze_count;
    Replacer replacer = {making, report};
    /* Mazes given by an ID or a manifest come first, since the others must give way to them. */
    if (!replace_repeats(&replacer, true) || !replace_repeats(&replacer, false))
        return false;
    /* The avoided ones go last, so that the others are just what they would be without `avoid`. */
    for (guint i = 0; i < count; i++)
        if (!is_copy(&replacer, i) && is_avoided(&replacer, i) && !replace(&replacer, i, true))
            return false;
    return true;
}

static bool is_kept_before(const GArray *kept, guint count, guint index) {
    for (guint i = 0; i < count; i++)
        if (pick_at(kept, i)->index == index)
            return true;
    return false;
}

/* Any other that is the same maze gives way to it. */
static bool put_kept(const Replacer *replacer, guint which) {
    Making *making = replacer->making;
    const GArray *kept = making->plan->kept;
    const Pick *pick = pick_at(kept, which);
    if (is_kept_before(kept, which, pick->index)) {
        report_error(replacer->report, pick->place, "maze %u has two IDs to keep", pick->index + 1);
        return false;
    }
    Maze *maze = grids_make(making->grids, &pick->recipe, replacer->report);
    if (!maze) {
        report_set_entry(replacer->report, plan_entry_number(making->plan, pick->entry));
        return false;
    }
    g_hash_table_remove(making->seen, &making->fingerprints[pick->index]);
    making_put(making, pick->index, maze);
    if (is_new(replacer, pick->index))
        return true;
    for (guint i = 0; i < making->plan->maze_count; i++) {
        if (i == pick->index || is_copy(replacer, i) ||
            making->fingerprints[i] != making->fingerprints[pick->index])
            continue;
        if (!is_kept_before(kept, which, i))
            return replace(replacer, i, true);
        report_error(replacer->report, pick->place, "this maze is kept twice, as maze %u and as maze %u",
                     i + 1, pick->index + 1);
        return false;
    }
    return true;
}

bool make_picked(Making *making, Report *report) {
    const Plan *plan = making->plan;
    Replacer replacer = {making, report};
    for (guint i = 0; i < plan->rerolled->len; i++)
        if (!replace(&replacer, pick_at(plan->rerolled, i)->index, true))
            return false;
    for (guint i = 0; i < plan->kept->len; i++)
        if (!put_kept(&replacer, i))
            return false;
    return true;
}
