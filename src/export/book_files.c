#include "export/book_files.h"

#include "base/cancel.h"
#include "book/booklet.h"
#include "book/code_table.h"
#include "book/contact_sheet.h"
#include "book/cover.h"
#include "book/pages.h"
#include "export/pdf_options.h"
#include "output/png.h"

/* A volume on its way into a PDF. */
typedef struct {
    const Book *book;
    Volume volume;
    bool is_folded;
    const PdfOptions *options;
    Pdf *pdf;
} PageRun;

static void *encode_page(void *context, size_t index, Report *report) {
    const PageRun *run = context;
    g_autoptr(Page) page = run->is_folded ? booklet_side(run->book, (guint)index, report)
                                          : book_page(run->book, run->volume, (guint)index, report);
    return cancelled() ? NULL : pdf_page_encode(g_steal_pointer(&page), run->options);
}

static void add_page(void *context, size_t index G_GNUC_UNUSED, void *page) {
    const PageRun *run = context;
    if (page)
        pdf_add(run->pdf, page);
}

static GBytes *pdf_of(const Batch *batch, Book *const *books, guint count, Volume volume, Report *report) {
    PdfOptions options = batch_pdf_options(batch, false);
    g_autoptr(Pdf) pdf = pdf_new(&options);
    for (guint i = 0; i < count; i++) {
        const Book *book = books[i];
        PageRun run = {book, volume, book->spec.booklet && volume == VOLUME_BOOK, &options, pdf};
        guint length = run.is_folded ? booklet_sides(book) : book->page_plans[volume]->len;
        if (!plan_run(batch->plan, &(Task){"Setting pages", length, &run, encode_page, add_page}, report))
            return NULL;
    }
    return pdf_finish(pdf, report);
}

GBytes *book_pdf(const Publication *publication, Report *report) {
    const GPtrArray *books = publication->printed;
    return pdf_of(publication->batch, (Book *const *)books->pdata, books->len, VOLUME_BOOK, report);
}

GBytes *answers_pdf(const Publication *publication, Report *report) {
    return pdf_of(publication->batch, &publication->book, 1, VOLUME_ANSWERS, report);
}

GBytes *quick_key_pdf(const Publication *publication, Report *report) {
    const Batch *batch = publication->batch;
    PdfOptions options = batch_pdf_options(batch, false);
    options.navigation = false;
    g_autoptr(Pdf) pdf = pdf_new(&options);
    Design design = batch_design(batch);
    guint each = batch->plan->roster ? puzzles_per_pupil(batch) : 1;
    g_autoptr(CodeTable) table = code_table_new(batch->book, &design, batch->puzzles, batch->count, each);
    for (guint i = 0; i < code_table_page_count(table) && !cancelled(); i++)
        pdf_add(pdf, pdf_page_encode(code_table_page(table, i), &options));
    return pdf_finish(pdf, report);
}

GBytes *cover_pdf(const Publication *publication, Report *report) {
    PdfOptions options = batch_pdf_options(publication->batch, true);
    g_autoptr(Page) page = cover_wrap(publication->book, report);
    return page && !cancelled() ? pdf_encode(g_steal_pointer(&page), &options, report) : NULL;
}

GBytes *cover_png(const Publication *publication, Report *report) {
    g_autoptr(Drawing) front = cover_front(publication->book);
    return cancelled() ? NULL : png_encode(front, publication->batch->files->dpi, report);
}

GBytes *preview_png(const Publication *publication, Report *report) {
    g_auto(Report) told_with_the_pdf = {0};
    bool has_pdf = files_include(publication->batch->files, OUTPUT_PDF);
    g_autoptr(Drawing) sheet = contact_sheet(publication->book, has_pdf ? &told_with_the_pdf : report);
    return cancelled() ? NULL : png_encode(sheet, INCH, report);
}

GBytes *page_png(const FilesSpec *files, const Book *book, Volume volume, guint index, Report *report) {
    g_auto(Report) told_with_the_pdf = {0};
    g_autoptr(Page) page =
        book_page(book, volume, index, files_include(files, OUTPUT_PDF) ? &told_with_the_pdf : report);
    if (cancelled())
        return NULL;
    return files->background == BACKGROUND_NONE ? png_encode_clear(page->drawing, files->dpi, report)
                                                : png_encode(page->drawing, files->dpi, report);
}
