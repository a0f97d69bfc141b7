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
    making_attempt(work->making, (guint)index, 0, report);
    return NULL;
}

/* Mends the rare step down that is left where a ramp's targets are too close to be met exactly. */
static void sort_by_score(Maze **mazes, int count) {
    for (int i = 1; i < count; i++)
        for (int at = i; at > 0 && mazes[at]->score < mazes[at - 1]->score; at--) {
            Maze *easier = mazes[at];
            mazes[at] = mazes[at - 1];
            mazes[at - 1] = easier;
        }
}

Maze **plan_make_mazes(const Plan *plan, uint64_t seed, SideJob meanwhile, Report *report) {
    g_autoptr(Making) making = making_new(plan, seed);
    Task task = {"Making mazes", plan->maze_count, &(Work){making, meanwhile}, make_one};
    if (!plan_run(plan, &task, report))
        return NULL;

    g_auto(Report) faults = {0};
    bool are_distinct = make_distinct(making, &faults);
    plan_locate(plan, &faults, report);
    if (!are_distinct || cancelled())
        return NULL;

    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++)
        if (difficulty_is_ramp(entry->spec->puzzle.difficulty))
            sort_by_score(making->mazes + entry->first, entry_count(entry));
    return g_steal_pointer(&making->mazes);
}
