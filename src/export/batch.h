/* A plan with its page design, and its mazes as puzzles ready to be drawn. */
#pragma once

#include "output/separation.h"
#include "plan/plan.h"

typedef struct {
    const Plan *plan;
    const BookSpec *book;
    const FilesSpec *files;
    Words *words;
    Template *template;                 /* NULL if no text is to be set */
    const Printer *printer;             /* the one of `printers` that is for `book` */
    Printer *printers[MOST_PAGE_SIZES]; /* for each of the config's page sizes */
    Separation *separation;             /* or NULL */
    Typesetter *typesetter;
    Puzzle *puzzles; /* NULL until they are made */
    guint count;
} Batch;

/* Checks all that can be checked without making a maze. NULL if the report has a fault, old or new. */
Batch *batch_new(const Plan *plan, Report *report);
/* If it fails or is cancelled, there are no puzzles, and it may be called again. */
bool batch_make(Batch *batch, uint64_t seed, Report *report);
Puzzle *batch_puzzles_without_mazes(const Batch *batch);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static inline Design batch_design(const Batch *batch) {
    return (Design){batch->template, batch->printer, batch->words, batch->typesetter,
                    inputs_library_credit(batch->plan->inputs)};
}

/* What the config says of one puzzle. */
static inline const EntrySpec *batch_entry(const Batch *batch, guint index) {
    return batch->plan->entries[batch->puzzles[index].entry].spec;
}

/* Where the book comes in several sizes, adds this batch's to each message. */
void batch_name_page_size(const Batch *batch, Report *faults);
