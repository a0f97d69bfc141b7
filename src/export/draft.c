#include "export/draft.h"

#include "plan/draft.h"
#include "plan/quick_keys.h"

static bool make_maze(Draft *draft, guint index, Report *report) {
    g_auto(Report) faults = {0};
    bool is_made = make_alone(draft->making, index, &faults);
    plan_locate(draft->batch.plan, &faults, report);
    if (is_made)
        give_quick_key_alone(draft->batch.plan, draft->batch.words, draft->making->entries[index],
                             draft->making->mazes[index], report);
    return is_made;
}

Draft *draft_new(const Batch *batch, uint64_t seed, const Pupil *only, Report *report) {
    g_autoptr(Draft) draft = g_new(Draft, 1);
    *draft = (Draft){.making = making_new(batch->plan, seed), .batch = *batch};
    draft->batch.puzzles = batch_puzzles_without_mazes(batch);
    if (!make_maze(draft, 0, report))
        return NULL;
    for (guint i = 0; i < batch->count; i++)
        draft->batch.puzzles[i].maze = draft->making->mazes[0];
    draft->publication = publication_without_cuts(&draft->batch);
    return publication_plan_pages(draft->publication, only, report) ? g_steal_pointer(&draft) : NULL;
}

bool draft_make_maze(Draft *draft, guint index, Report *report) {
    if (!make_maze(draft, index, report))
        return false;
    draft->batch.puzzles[index].maze = draft->making->mazes[index];
    ClassBook *class_book = draft->publication->class_book;
    for (guint i = 0; class_book && i < draft->batch.count; i++)
        if (puzzle_index(&class_book->puzzles[i]) == index)
            class_book->puzzles[i].maze = draft->making->mazes[index];
    return true;
}

void draft_free(Draft *draft) {
    publication_free(draft->publication);
    g_free(draft->batch.puzzles);
    making_free(draft->making);
    g_free(draft);
}
