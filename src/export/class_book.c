#include "export/class_book.h"

enum { LONGEST_LIST_OF_NAMES = 120 }; /* bytes */

/* A day is a run of a pupil's puzzles that name the same one. Without a name, each puzzle is a day. */
static guint end_of_day(const Batch *batch, guint first) {
    const char *day = batch->puzzles[first].day;
    guint end = first + 1;
    while (day && end < puzzles_per_pupil(batch) && g_strcmp0(batch->puzzles[end].day, day) == 0)
        end++;
    return end;
}

static void order_by_day(const Batch *batch, Puzzle *next) {
    guint each = puzzles_per_pupil(batch);
    guint first = 0;
    while (first < each) {
        guint end = end_of_day(batch, first);
        Puzzle *opening = next;
        for (const Puzzle *own = batch->puzzles; own < batch->puzzles + batch->count; own += each)
            for (guint i = first; i < end; i++)
                *next++ = own[i];
        opening->opens_day = true;
        first = end;
    }
}

static const char *list_first_names(GStringChunk *names, const GPtrArray *group) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < group->len; i++) {
        const Puzzle *puzzle = group->pdata[i];
        if (list->len + strlen(puzzle->first_name) > LONGEST_LIST_OF_NAMES) {
            g_string_append_printf(list, " +%u", group->len - i);
            break;
        }
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", puzzle->first_name);
    }
    return g_string_chunk_insert(names, list->str);
}

/* The first of a group of the same puzzles has the answer for them all. */
static void share_answer(const Batch *batch, GStringChunk *names, const GPtrArray *group) {
    Puzzle *first = group->pdata[0];
    for (guint i = 1; i < group->len; i++)
        ((Puzzle *)group->pdata[i])->answered_with = first;
    if (group->len == batch->plan->roster->pupils->len) {
        first->owners = words_label(batch->words, "everyone");
        return;
    }
    g_autofree char *owners = g_strdup_printf("%s (+%u)", first->name, group->len - 1);
    first->owners = g_string_chunk_insert(names, owners);
    first->owners_list = list_first_names(names, group);
}

static void share_answers(const Batch *batch, ClassBook *book) {
    g_autofree GPtrArray **groups = g_new0(GPtrArray *, batch->count); /* by the index of their original */
    for (Puzzle *puzzle = book->puzzles; puzzle < book->puzzles + batch->count; puzzle++) {
        guint original = entry_original_maze(&batch->plan->entries[puzzle->entry], puzzle_index(puzzle));
        if (!groups[original])
            groups[original] = g_ptr_array_new();
        g_ptr_array_add(groups[original], puzzle);
    }
    for (guint i = 0; i < batch->count; i++) {
        g_autoptr(GPtrArray) group = groups[i];
        if (group && group->len > 1)
            share_answer(batch, book->names, group);
    }
}

ClassBook *class_book_new(const Batch *batch) {
    ClassBook *book = g_new(ClassBook, 1);
    *book = (ClassBook){g_memdup2(batch->puzzles, batch->count * sizeof(Puzzle)), g_string_chunk_new(256)};
    if (batch->plan->config->roster.order == ORDER_BY_DAY && !batch->book->booklet)
        order_by_day(batch, book->puzzles);
    if (batch->book->answers != ANSWERS_NEXT_PAGE)
        share_answers(batch, book);
    return book;
}

void class_book_free(ClassBook *book) {
    if (!book)
        return;
    g_string_chunk_free(book->names);
    g_free(book->puzzles);
    g_free(book);
}
