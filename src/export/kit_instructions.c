#include "export/kit_instructions.h"

#include "base/cancel.h"
#include "book/assembly.h"
#include "export/pdf_options.h"
#include "laser/nest.h"
#include "maze/id.h"

static Page *page_naming(const Publication *publication, guint index, char *const files[PIECE_COUNT]) {
    const Batch *batch = publication->batch;
    const BookSpec *book = batch->book;
    const Job *job = publication->jobs[index];
    Design design = batch_design(batch);
    Id id = id_of(&batch->puzzles[index].maze->recipe);
    return assembly_page(&design, book_trim(book), job, job->title ? job->title : book->title, id.text,
                         files);
}

Page *kit_instructions_page(const Publication *publication, guint index) {
    char *no_files[PIECE_COUNT] = {0};
    return page_naming(publication, index, no_files);
}

static bool sheet_has(const Sheet *sheet, const Job *job, KitPiece piece) {
    for (guint i = 0; i < sheet->parts->len; i++) {
        const NestedPart *part = &g_array_index(sheet->parts, NestedPart, i);
        if (part->job == job && part->piece == piece)
            return true;
    }
    return false;
}

/* The part's own file, and the first and last sheets that have it. */
static char *where_to_find(const Publication *publication, guint index, KitPiece piece) {
    guint first = 0;
    guint last = 0;
    for (guint i = 0; i < publication->sheets->len; i++) {
        if (!sheet_has(sheet_at(publication->sheets, i), publication->jobs[index], piece))
            continue;
        last = i + 1;
        if (first == 0)
            first = last;
    }
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%03u-%s · sheet-%02u", index + 1, kit_piece_choices((int)piece), first);
    if (last > first)
        g_string_append_printf(out, "…%02u", last);
    return g_string_free(out, FALSE);
}

GBytes *kit_instructions_pdf(const Publication *publication, Report *report) {
    PdfOptions options = batch_pdf_options(publication->batch, true);
    g_autoptr(Pdf) pdf = pdf_new(&options);
    for (guint i = 0; i < publication->batch->count; i++) {
        if (!job_is_kit(publication->jobs[i]))
            continue;
        g_auto(GStrv) files = g_new0(char *, PIECE_COUNT + 1);
        for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
            files[piece] = where_to_find(publication, i, piece);
        g_autoptr(Page) page = page_naming(publication, i, files);
        if (cancelled())
            return NULL;
        pdf_add(pdf, pdf_page_encode(g_steal_pointer(&page), &options));
    }
    return pdf_finish(pdf, report);
}
