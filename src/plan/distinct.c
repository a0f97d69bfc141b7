#include "plan/distinct.h"

enum { LEAST_REPEATS = 20, CELLS_TO_SPEND = 400000 };

typedef struct {
    Making *making;
    GHashTable *seen; /* fingerprints */
    guint *attempts;  /* by maze */
    Report *report;
} Replacer;

/* Notes the maze as seen. False if it had been. */
static bool is_new(const Replacer *replacer, guint index) {
    return g_hash_table_add(replacer->seen,
                            g_memdup2(&replacer->making->fingerprints[index], sizeof(uint64_t)));
}

static bool is_avoided(const Replacer *replacer, guint index) {
    const Making *making = replacer->making;
    return avoided_has(making->plan->avoided, making->mazes[index], making->fingerprints[index]);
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
    guint work_a_cell = recipe_is_tuned(&maze->recipe) ? 200 : 4;
    return MAX(LEAST_REPEATS, CELLS_TO_SPEND / maze->grid->cell_count / work_a_cell);
}

static bool replace(const Replacer *replacer, guint index, bool minds_avoided) {
    guint repeats_left = repeats_allowed(replacer, index);
    while (repeats_left > 0) {
        replacer->attempts[index]++;
        if (!making_attempt(replacer->making, index, replacer->attempts[index], replacer->report))
            return false;
        if (!is_new(replacer, index))
            repeats_left--;
        else if (!minds_avoided || !is_avoided(replacer, index))
            return true;
    }
    report_exhausted(replacer, index);
    return false;
}

static bool replace_repeats(const Replacer *replacer, bool those_named_by_id) {
    for (guint i = 0; i < replacer->making->plan->maze_count; i++)
        if (is_named_by_id(replacer, i) == those_named_by_id && !is_new(replacer, i) &&
            !replace(replacer, i, false))
            return false;
    return true;
}

bool make_distinct(Making *making, Report *report) {
    if (!making->fingerprints)
        return true;
    guint count = making->plan->maze_count;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autofree guint *attempts = g_new0(guint, count);
    Replacer replacer = {making, seen, attempts, report};
    /* Mazes named by ID come first, since they cannot be replaced. */
    if (!replace_repeats(&replacer, true) || !replace_repeats(&replacer, false))
        return false;
    /* The avoided ones go last, so that the others are just what they would be without `avoid`. */
    for (guint i = 0; i < count; i++)
        if (is_avoided(&replacer, i) && !replace(&replacer, i, true))
            return false;
    return true;
}
