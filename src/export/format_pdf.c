#include "base/cancel.h"
#include "book/make.h"
#include "book/pages.h"
#include "export/format.h"
#include "export/kit_instructions.h"
#include "export/pdf_options.h"

/* One puzzle page, without a number. With several to a page, each is the same maze, to be cut apart. */
static Page *loose_page(const MazeView *view, Report *report) {
    const Batch *batch = view->publication->batch;
    BookSpec spec = book_spec_loose(batch->book);
    g_autofree Puzzle *copies = g_new(Puzzle, spec.per_page);
    for (int i = 0; i < spec.per_page; i++) {
        copies[i] = *view_puzzle(view);
        copies[i].look.solved = view->solved;
        copies[i].number = 0;
    }
    Design design = batch_design(batch);
    g_autoptr(Book) book = book_new(&spec, &design, copies, (guint)spec.per_page, report);
    return book ? book_page(book, VOLUME_BOOK, 0, report) : NULL;
}

static GBytes *encode(const MazeView *view, Report *report) {
    bool is_kit = job_is_kit(view_job(view));
    g_autoptr(Page) page =
        is_kit ? kit_instructions_page(view->publication, view->index) : loose_page(view, report);
    PdfOptions options = batch_pdf_options(view->publication->batch, is_kit);
    return page && !cancelled() ? pdf_encode(g_steal_pointer(&page), &options, report) : NULL;
}

const Format FORMAT_PDF = {encode, .must_be_asked_ahead = true, .name = "a PDF"};
