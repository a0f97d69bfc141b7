/* A batch's mazes, planned as pages and worked out as cuts: all that files are drawn from. */
#pragma once

#include "export/class_book.h"
#include "laser/job.h"
#include "solid/solid.h"

typedef struct {
    const Batch *batch;
    const Pupil *only;       /* whose sheets alone are wanted, or NULL */
    Job **jobs;              /* by puzzle; NULL for one that has no cut file */
    GArray *sheets;          /* of Sheet */
    guint *first_sheets;     /* by puzzle: the index of the first that has a part of it, plus 1; or 0 */
    Solid **solids;          /* by puzzle; NULL for one that is not for a 3D printer */
    Book *book;              /* of all the mazes, which has the separate answers and the cover; or NULL */
    ClassBook *class_book;   /* the puzzles of `book`, if there is a roster */
    GPtrArray *printed;      /* the Books of the main PDF, in order: `book`, or one for each pupil */
    PuzzlePlace *places;     /* by puzzle, in the pages of the PDFs */
    int pdf_pages;           /* of the main PDF */
    Report faults;           /* in the plan of the pages, with which they can still be drawn */
    struct Resized *resized; /* one for each of the config's page sizes after the first */
    int resized_count;
} Publication;

/* The same mazes on pages of another size. */
typedef struct Resized {
    BookSpec book;
    Batch batch; /* a copy that owns nothing */
    Publication *publication;
} Resized;

static inline const Publication *publication_in_size(const Publication *publication, int size) {
    return size == 0 ? publication : publication->resized[size - 1].publication;
}

/* With cuts, but no pages. NULL if it fails or is cancelled. */
Publication *publication_new(const Batch *batch, Report *report);
Publication *publication_without_cuts(const Batch *batch);
/* Plans the pages that the config asks for or, given a pupil, only theirs. */
bool publication_plan_pages(Publication *publication, const Pupil *only, Report *report);
void publication_free(Publication *publication);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Publication, publication_free)

/* The index of a pupil's first puzzle. */
guint first_puzzle_of(const Batch *batch, const Pupil *pupil);

static inline bool has_separate_answers(const Publication *publication) {
    return publication->book && publication->book->page_plans[VOLUME_ANSWERS]->len > 0;
}

/* Whether a puzzle has the key `laser`. One without may have a Job too, for a DXF alone. */
static inline bool is_for_laser(const Publication *publication, guint index) {
    return batch_entry(publication->batch, index)->cut.mode != LASER_NONE;
}
