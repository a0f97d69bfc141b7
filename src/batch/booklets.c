#include "batch/booklets.h"

#include "batch/formats.h"
#include "batch/render.h"
#include "book/booklet.h"
#include "book/make.h"

static guint bind_booklet(const Batch *batch, guint first, guint count, Pdf *pdf, guint sides_before,
                          Report *report) {
    Design design = batch_design(batch);
    g_autoptr(Book) book = book_new(&batch->config->top.book, &design, batch->puzzles + first, count, report);
    if (!book || !render_pages(batch, book, VOLUME_BOOK, pdf, report))
        return 0;
    for (guint i = 0; i < count; i++) {
        batch->places[first + i].page = (int)sides_before + booklet_side_of(book, book->places[i].page);
        if (book->spec.answers != ANSWERS_SEPARATE && book->places[i].answer_page)
            batch->places[first + i].answer_page =
                (int)sides_before + booklet_side_of(book, book->places[i].answer_page);
    }
    return booklet_sides(book);
}

guint render_booklets(const Batch *batch, const Pupil *only, const char *name, Staging *staging,
                      Report *report) {
    PdfOptions options = batch_pdf_options(batch, false);
    g_autoptr(Pdf) pdf = pdf_new(&options);
    const GArray *pupils = batch->config->roster->pupils;
    guint sides = 0, each = batch->count / pupils->len;
    for (guint i = 0; i < pupils->len && !report_failed(report) && book_check_length(sides, report); i++)
        if (!only || only == &g_array_index(pupils, Pupil, i))
            sides += bind_booklet(batch, i * each, each, pdf, sides, report);
    return !report_failed(report) && staging_take(staging, name, pdf_finish(pdf, report), report) ? sides : 0;
}
