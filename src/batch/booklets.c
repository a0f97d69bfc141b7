#include "batch/booklets.h"

#include "batch/formats.h"
#include "batch/render.h"
#include "book/booklet.h"

/* It works on copies, since the teacher's key has already given each puzzle its answer's page. */
static guint bind_booklet(const Batch *batch, Puzzle *puzzles, guint count, Pdf *pdf, guint sides_before,
                          Report *report) {
    g_autofree Puzzle *copies = g_memdup2(puzzles, count * sizeof *puzzles);
    Design design = batch_design(batch);
    g_autoptr(Book) book = book_new(&batch->config->top.book, &design, copies, count, report);
    if (!book || !render_pages(batch, book, VOLUME_BOOK, pdf, report))
        return 0;
    for (guint i = 0; i < count; i++) {
        puzzles[i].page = (int)sides_before + booklet_side_of(book, copies[i].page);
        if (book->spec.answers != ANSWERS_SEPARATE && copies[i].answer_page)
            puzzles[i].answer_page = (int)sides_before + booklet_side_of(book, copies[i].answer_page);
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
            sides += bind_booklet(batch, batch->puzzles + i * each, each, pdf, sides, report);
    return !report_failed(report) && staging_take(staging, name, pdf_finish(pdf, report), report) ? sides : 0;
}
