#include "plan/mazes.h"

#include "base/cancel.h"
#include "plan/distinct.h"

typedef struct {
    Making *making;
    SideJob meanwhile;
} Work;

static void *make_one(void *context, size_t index, Report *report) {
    const Work *work = context;
    if (index == 0 && work->meanwhile.run)
        work->meanwhile.run(work->meanwhile.context);
    if (!work->making->entries[index]->original)
        making_attempt(work->making, (guint)index, 0, report);
    return NULL;
}

static void *copy_one(void *context, size_t index, Report *report) {
    Making *making = context;
    if (making->entries[index]->original)
        making_copy(making, (guint)index, report);
    return NULL;
}

/* Mends the rare step down that is left where a ramp's targets are too close to be met exactly. Kinds of
 * puzzle keep their turns. */
static void sort_by_score(Making *making, const Entry *entry) {
    Maze **mazes = making->mazes;
    guint first = entry->first + (guint)entry->approved_count;
    for (guint i = first + 1; i < entry->first + (guint)entry_count(entry); i++)
        for (guint at = i, before = i; before-- > first;) {
            if (mazes[before]->recipe.puzzle != mazes[at]->recipe.puzzle ||
                !recipe_is_tuned(&mazes[before]->recipe))
                continue;
            if (mazes[before]->score <= mazes[at]->score)
                break;
            making_swap(making, at, before);
            at = before;
        }
}

/* The picked ones come after the sorting, so that they move no other. */
static bool settle(Making *making, Report *report) {
    const Plan *plan = making->plan;
    if (!make_distinct(making, report))
        return false;
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++)
        if (!entry->original && difficulty_is_ramp(entry->spec->puzzle.difficulty))
            sort_by_score(making, entry);
    return make_picked(making, report);
}

Maze **plan_make_mazes(const Plan *plan, uint64_t seed, SideJob meanwhile, Report *report) {
    g_autoptr(Making) making = making_new(plan, seed);
    Task task = {"Making mazes", plan->maze_count, &(Work){making, meanwhile}, make_one};
    if (!plan_run(plan, &task, report))
        return NULL;

    g_auto(Report) faults = {0};
    bool is_settled = settle(making, &faults);
    plan_locate(plan, &faults, report);
    if (is_settled && plan->config->roster.has_same_maze)
        is_settled = plan_run(plan, &(Task){"Copying mazes", plan->maze_count, making, copy_one}, report);
    if (is_settled)
        making_warn_of_lost_shapes(making, report);
    return is_settled && !cancelled() ? g_steal_pointer(&making->mazes) : NULL;
}
