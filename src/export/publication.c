#include "export/publication.h"

#include "base/cancel.h"
#include "book/booklet.h"
#include "book/make.h"
#include "export/pieces.h"
#include "laser/nest.h"

Publication *publication_without_cuts(const Batch *batch) {
    Publication *publication = g_new0(Publication, 1);
    publication->batch = batch;
    publication->jobs = g_new0(Job *, batch->count);
    publication->solids = g_new0(Solid *, batch->count);
    publication->places = g_new0(PuzzlePlace, batch->count);
    publication->printed = g_ptr_array_new();
    return publication;
}

static void nest_on_sheets(Publication *publication) {
    publication->sheets = nest(publication->jobs, publication->batch->count);
    publication->first_sheets = g_new0(guint, publication->batch->count);
    for (guint number = publication->sheets->len; number > 0; number--) {
        const GArray *parts = sheet_at(publication->sheets, number - 1)->parts;
        for (guint i = 0; i < parts->len; i++)
            publication->first_sheets[g_array_index(parts, NestedPart, i).maze] = number;
    }
}

Publication *publication_new(const Batch *batch, Report *report) {
    g_autoptr(Publication) publication = publication_without_cuts(batch);
    if (!pieces_make(batch, publication->jobs, publication->solids, report))
        return NULL;
    nest_on_sheets(publication);
    return g_steal_pointer(&publication);
}

void publication_free(Publication *publication) {
    if (!publication)
        return;
    for (int i = 0; i < publication->resized_count; i++)
        publication_free(publication->resized[i].publication);
    g_free(publication->resized);
    for (guint i = 0; i < publication->printed->len; i++)
        if (publication->printed->pdata[i] != publication->book)
            book_free(publication->printed->pdata[i]);
    g_ptr_array_unref(publication->printed);
    book_free(publication->book);
    class_book_free(publication->class_book);
    g_clear_pointer(&publication->sheets, g_array_unref);
    g_free(publication->first_sheets);
    for (guint i = 0; i < publication->batch->count; i++)
        job_free(publication->jobs[i]);
    for (guint i = 0; i < publication->batch->count; i++)
        solid_free(publication->solids[i]);
    g_free(publication->solids);
    g_free(publication->jobs);
    g_free(publication->places);
    report_clear(&publication->faults);
    g_free(publication);
}

guint first_puzzle_of(const Batch *batch, const Pupil *pupil) {
    const Pupil *pupils = &g_array_index(batch->plan->roster->pupils, Pupil, 0);
    return (guint)(pupil - pupils) * puzzles_per_pupil(batch);
}

static Book *plan_book(Publication *publication, const BookSpec *spec, const Puzzle *puzzles, guint count) {
    const Batch *batch = publication->batch;
    Design design = batch_design(batch);
    g_auto(Report) faults = {0};
    Book *book = book_new(spec, &design, puzzles, count, &faults);
    batch_name_page_size(batch, &faults);
    plan_locate(batch->plan, &faults, &publication->faults);
    return book;
}

static int page_in_pdf(const Book *book, int page, int pages_before) {
    if (page == 0)
        return 0;
    return pages_before + (book->spec.booklet ? booklet_side_of(book, page) : page);
}

/* Adds a book, which it takes, to the end of the main PDF. */
static void add_printed(Publication *publication, Book *book) {
    for (guint i = 0; i < book->puzzle_count; i++) {
        PuzzlePlace *place = &publication->places[puzzle_index(&book->puzzles[i])];
        place->page = page_in_pdf(book, book->places[i].page, publication->pdf_pages);
        if (book->spec.answers != ANSWERS_SEPARATE)
            place->answer_page = page_in_pdf(book, book->places[i].answer_page, publication->pdf_pages);
    }
    publication->pdf_pages += (int)(book->spec.booklet ? booklet_sides(book) : book_length(book));
    g_ptr_array_add(publication->printed, book);
}

/* A booklet if the config has those, or else loose sheets. */
static bool add_pupils_pages(Publication *publication, const Pupil *pupil) {
    const Batch *batch = publication->batch;
    BookSpec spec = *batch->book;
    if (!spec.booklet)
        spec = book_spec_loose(&spec);
    const Puzzle *first = &batch->puzzles[first_puzzle_of(batch, pupil)];
    Book *book = plan_book(publication, &spec, first, puzzles_per_pupil(batch));
    if (!book)
        return false;
    add_printed(publication, book);
    g_auto(Report) faults = {0};
    bool fits = book_check_length((guint)publication->pdf_pages, &faults);
    plan_locate(batch->plan, &faults, &publication->faults);
    return fits;
}

static bool plan_whole_book(Publication *publication) {
    const Batch *batch = publication->batch;
    const Roster *roster = batch->plan->roster;
    BookSpec spec = *batch->book;
    bool has_pupils_booklets = roster && spec.booklet;
    spec.hides_puzzle_pages = has_pupils_booklets;
    publication->class_book = roster ? class_book_new(batch) : NULL;
    const Puzzle *puzzles = roster ? publication->class_book->puzzles : batch->puzzles;
    publication->book = plan_book(publication, &spec, puzzles, batch->count);
    if (!publication->book)
        return false;
    for (guint i = 0; i < batch->count; i++)
        publication->places[puzzle_index(&puzzles[i])] = publication->book->places[i];
    if (!has_pupils_booklets) {
        add_printed(publication, publication->book);
        return true;
    }
    for (guint i = 0; i < roster->pupils->len && files_include(batch->files, OUTPUT_PDF); i++)
        if (cancelled() || !add_pupils_pages(publication, &g_array_index(roster->pupils, Pupil, i)))
            return false;
    return true;
}

static bool plan_other_sizes(Publication *publication) {
    const Batch *batch = publication->batch;
    const PageSizes *pages = &batch->plan->config->pages;
    publication->resized = g_new(Resized, pages->count - 1);
    bool planned = true;
    for (int size = 1; size < pages->count && planned; size++) {
        Resized *resized = &publication->resized[publication->resized_count++];
        *resized = (Resized){*batch->book, *batch};
        resized->book.page = pages->sizes[size];
        resized->batch.book = &resized->book;
        resized->batch.printer = batch->printers[size];
        resized->publication = publication_without_cuts(&resized->batch);
        planned = publication->only ? add_pupils_pages(resized->publication, publication->only)
                                    : plan_whole_book(resized->publication);
        report_merge(&publication->faults, &resized->publication->faults);
    }
    return planned;
}

bool publication_plan_pages(Publication *publication, const Pupil *only, Report *report) {
    publication->only = only;
    if (!config_has_pages(publication->batch->plan->config))
        return true;
    bool planned = only ? add_pupils_pages(publication, only) : plan_whole_book(publication);
    planned = planned && plan_other_sizes(publication);
    if (!planned)
        report_merge(report, &publication->faults);
    return planned;
}
