#include "plan/draft.h"

static guint times_rerolled(const Plan *plan, guint index) {
    guint times = 0;
    for (guint i = 0; i < plan->rerolled->len; i++)
        times += pick_at(plan->rerolled, i)->index == index;
    return times;
}

static const Pick *find_kept(const Plan *plan, guint index) {
    for (guint i = 0; i < plan->kept->len; i++)
        if (pick_at(plan->kept, i)->index == index)
            return pick_at(plan->kept, i);
    return NULL;
}

bool make_alone(Making *making, guint index, Report *report) {
    if (making->mazes[index])
        return true;
    guint original = entry_original_maze(making->entries[index], index);
    if (original != index)
        return make_alone(making, original, report) && making_copy(making, index, report);
    const Pick *kept = find_kept(making->plan, index);
    if (!kept)
        return making_attempt(making, index, times_rerolled(making->plan, index), report);
    making->mazes[index] = grids_make(making->grids, &kept->recipe, report);
    return making->mazes[index] != NULL;
}
