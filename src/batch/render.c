#include "batch/render.h"

#include "batch/booklets.h"
#include "batch/formats.h"
#include "book/booklet.h"
#include "book/contact_sheet.h"
#include "book/cover.h"
#include "book/pages.h"
#include "config/keys.h"
#include "output/png.h"

typedef struct {
    const Book *book;
    Volume volume;
    PdfOptions options;
    bool is_folded;
    Pdf *pdf;
} Binding;

static void *draw_page(void *context, size_t index, Report *report) {
    const Binding *binding = context;
    Page *page = binding->is_folded ? booklet_side(binding->book, (guint)index, report)
                                    : book_page(binding->book, binding->volume, (guint)index, report);
    return pdf_page_encode(page, &binding->options);
}

static void bind_page(void *context, size_t index G_GNUC_UNUSED, void *page) {
    pdf_add(((Binding *)context)->pdf, page);
}

bool render_pages(const Batch *batch, const Book *book, Volume volume, Pdf *pdf, Report *report) {
    Binding binding = {book, volume, batch_pdf_options(batch, false),
                       book->spec.booklet && volume == VOLUME_BOOK, pdf};
    Task task = {"Setting pages", binding.is_folded ? booklet_sides(book) : book->leaves[volume]->len,
                 &binding, draw_page, bind_page};
    return task.count && batch_run(batch, &task, report);
}

bool render_volume(const Batch *batch, const Book *book, Volume volume, const char *name, Staging *staging,
                   Report *report) {
    PdfOptions options = batch_pdf_options(batch, false);
    g_autoptr(Pdf) pdf = pdf_new(&options);
    return render_pages(batch, book, volume, pdf, report) &&
           staging_take(staging, name, pdf_finish(pdf, report), report);
}

typedef struct {
    const Batch *batch;
    const Book *book;
    Staging *staging;
} Extras;

enum { EXTRA_COVER, EXTRA_CONTACT_SHEET, EXTRA_FRONT, EXTRA_COUNT };

static void *render_extra(void *context, size_t which, Report *report) {
    const Extras *extras = context;
    const Settings *top = &extras->batch->config->top;
    if (which == EXTRA_COVER && top->book.cover && settings_wants(top, OUTPUT_PDF)) {
        PdfOptions options = batch_pdf_options(extras->batch, true);
        Page *page = cover_wrap(extras->book, report);
        staging_take(extras->staging, "cover.pdf", page ? pdf_encode(page, &options, report) : NULL, report);
    } else if (which == EXTRA_CONTACT_SHEET && settings_wants(top, OUTPUT_PREVIEW)) {
        g_auto(Report) told_with_the_pdf = {0};
        g_autoptr(Drawing) sheet =
            contact_sheet(extras->book, settings_wants(top, OUTPUT_PDF) ? &told_with_the_pdf : report);
        staging_take(extras->staging, "preview.png", png_encode(sheet, INCH, report), report);
    } else if (which == EXTRA_FRONT && settings_wants(top, OUTPUT_PREVIEW)) {
        g_autoptr(Drawing) front = cover_front(extras->book);
        staging_take(extras->staging, "cover.png", png_encode(front, top->dpi, report), report);
    }
    return NULL;
}

/* It goes on past a fault in the config, so that one run tells all that preflight finds. */
bool render_book(const Batch *batch, const Book *book, Staging *staging, Report *report) {
    for (Volume volume = has_pupils_booklets(batch->config) ? VOLUME_ANSWERS : VOLUME_BOOK;
         volume < VOLUME_COUNT && settings_wants(&batch->config->top, OUTPUT_PDF) &&
         report_exit_status(report) != 1;
         volume++)
        render_volume(batch, book, volume, volume == VOLUME_BOOK ? "book.pdf" : "answers.pdf", staging,
                      report);
    return report_exit_status(report) != 1 &&
           batch_run(batch,
                     &(Task){"Drawing the cover", EXTRA_COUNT, &(Extras){batch, book, staging}, render_extra},
                     report);
}

typedef struct {
    const Batch *batch;
    Staging *staging;
    struct {
        Output output;
        bool solved;
    } kinds[2 * OUTPUT_COUNT];
    size_t kind_count;
} MazeFiles;

static void *write_maze_file(void *context, size_t index, Report *report) {
    const MazeFiles *files = context;
    Output output = files->kinds[index % files->kind_count].output;
    Subject subject = {files->batch, &files->batch->puzzles[index / files->kind_count],
                       files->kinds[index % files->kind_count].solved};
    const Job *job = subject_job(&subject);
    bool is_cut = FORMATS[output].is_cut && (output == OUTPUT_DXF || subject_is_for_laser(&subject));
    if ((is_cut && job_is_kit(job)) ||
        (subject.solved && (!maze_has_ends(subject.puzzle->maze) || (job && job->spec.mode == LASER_TEST))))
        return NULL;
    g_autofree char *name =
        g_strdup_printf("%s/%03d%s.%s", is_cut ? "cut" : "mazes", subject.puzzle->number,
                        subject.solved ? "-solution" : "", choice_name(output_choices, (int)output));
    staging_take(files->staging, name, FORMATS[output].encode(&subject, report), report);
    report_set_entry(report, subject.puzzle->entry + 1);
    return NULL;
}

bool render_maze_files(const Batch *batch, Staging *staging, Report *report) {
    const Settings *top = &batch->config->top;
    MazeFiles files = {batch, staging};
    for (Output output = OUTPUT_SVG; output < OUTPUT_COUNT; output++)
        for (int solved = 0; solved <= (FORMATS[output].has_solved_twin && top->book.answers != ANSWERS_NONE);
             solved++)
            if (settings_wants(top, output) && FORMATS[output].encode) {
                files.kinds[files.kind_count].output = output;
                files.kinds[files.kind_count++].solved = solved;
            }
    return batch_run(
        batch, &(Task){"Drawing files", batch->count * files.kind_count, &files, write_maze_file}, report);
}
