#include "library/notes.h"

#include "puzzle/material.h"

static void add_notes(GPtrArray *notes, const GPtrArray *more) {
    for (guint i = 0; i < more->len; i++)
        g_ptr_array_add(notes, g_strdup(more->pdata[i]));
}

static gboolean is_same_list(const void *list, const void *material) {
    const Material *one = list;
    const Material *other = material;
    return other && other->file && one->hash == other->hash && strcmp(one->file, other->file) == 0;
}

/* Each once, however many entries and pupils use it. */
static GPtrArray *lists_of_questions(const Plan *plan) {
    GPtrArray *lists = g_ptr_array_new();
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->config->entry_count; entry++)
        for (int i = 0; i < entry_lesson_count(entry); i++) {
            const Material *material = entry_lesson_recipe(entry, i)->material;
            if (material && material->file &&
                !g_ptr_array_find_with_equal_func(lists, material, is_same_list, NULL))
                g_ptr_array_add(lists, (void *)material);
        }
    return lists;
}

static void note_questions_left_out(GPtrArray *notes, const Batch *batch, const Material *list) {
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    guint sheets = 0;
    guint most_boxes = 0;
    for (guint i = 0; i < batch->count; i++) {
        const Maze *maze = batch->puzzles[i].maze;
        if (!is_same_list(list, maze->recipe.material))
            continue;
        sheets++;
        most_boxes = MAX(most_boxes, maze->grid->cell_count - 1);
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
            g_hash_table_add(asked, maze->labels[cell]);
    }
    if (most_boxes >= list->questions->len)
        return;
    GString *note = g_string_new(NULL);
    g_string_printf(note, "A sheet has room for %u of the %u questions in %s.", most_boxes,
                    list->questions->len, list->file);
    const char *lead = sheets == 1 ? " These did not fit: line" : " These are on no sheet: line";
    for (guint i = 0; i < list->questions->len; i++) {
        char **row = list->questions->pdata[i];
        if (g_hash_table_remove(asked, row[0]))
            continue;
        g_string_append_printf(note, "%s %d", lead, g_array_index(list->lines, int, i));
        lead = ", line";
    }
    if (*lead == ',')
        g_string_append_c(note, '.');
    g_ptr_array_add(notes, g_string_free(note, FALSE));
}

static void note_approved(GPtrArray *notes, const Plan *plan) {
    int count = 0;
    for (guint i = 0; i < plan->entry_count; i++)
        count += plan->entries[i].approved_count;
    if (plan->approved)
        g_ptr_array_add(notes, g_strdup_printf("Took %d maze%s from %s.", count, count == 1 ? "" : "s",
                                               plan->config->same_mazes_as->text));
}

/* `batch` is NULL before the mazes are made. */
static GPtrArray *notes_on(const Plan *plan, const Batch *batch) {
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    if (plan->config->row_notes)
        add_notes(notes, plan->config->row_notes);
    if (plan->roster)
        add_notes(notes, plan->roster->notes);
    g_autoptr(GPtrArray) lists = lists_of_questions(plan);
    for (guint i = 0; i < lists->len; i++) {
        const Material *list = lists->pdata[i];
        add_notes(notes, list->notes);
        if (batch)
            note_questions_left_out(notes, batch, list);
    }
    note_approved(notes, plan);
    g_ptr_array_add(notes, NULL);
    return notes;
}

GPtrArray *notes_on_plan(const Plan *plan) {
    return notes_on(plan, NULL);
}

GPtrArray *notes_on_batch(const Batch *batch) {
    return notes_on(batch->plan, batch);
}
