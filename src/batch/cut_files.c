#include "batch/cut_files.h"

#include "book/assembly.h"
#include "config/keys.h"
#include "laser/nest.h"
#include "maze/id.h"
#include "output/cut_svg.h"
#include "output/dxf.h"

static void *make_job(void *context, size_t index, Report *report) {
    const Batch *batch = context;
    const Puzzle *puzzle = &batch->puzzles[index];
    const Settings *entry = &batch->config->entries[puzzle->entry];
    LaserSpec spec = settings_laser(entry, &batch->config->top);
    Look look = puzzle->look;
    look.width = entry->look.width;
    look.cell_size = entry->look.cell_size;
    look.wall_width = entry->look.wall_width;
    const char *title = entry->laser.mode ? batch->config->top.book.title : NULL;
    batch->jobs[index] = spec.mode ? job_new(puzzle->maze, &spec, &look, title, report) : NULL;
    report_set_entry(report, puzzle->entry + 1);
    return NULL;
}

bool make_jobs(Batch *batch, Report *report) {
    bool any = false;
    for (guint i = 0; i < batch->config->entry_count; i++)
        any |= settings_laser(&batch->config->entries[i], &batch->config->top).mode != LASER_NONE;
    batch->jobs = g_new0(Job *, batch->count);
    return !any || batch_run(batch, &(Task){"Working out cuts", batch->count, batch, make_job}, report);
}

static GBytes *encode_cutting(const Cutting *cutting, bool solved, const LaserSpec *spec, Output output) {
    return (output == OUTPUT_DXF ? dxf_encode : cut_svg_encode)(cutting,
                                                                solved ? ALL_LAYERS : UNSOLVED_LAYERS, spec);
}

GBytes *encode_cut(const Subject *subject, Output output) {
    Job *job = subject_job(subject);
    if (!job_is_kit(job))
        return encode_cutting(job->parts[PIECE_BASE], subject->solved, &job->spec, output);
    g_autoptr(GArray) sheets = nest(&job, 1);
    g_autoptr(Cutting) all = sheets_together(sheets);
    return encode_cutting(all, subject->solved, &job->spec, output);
}

static Page *assembly_of(const Batch *batch, guint index, char *const files[PIECE_COUNT]) {
    const BookSpec *book = &batch->config->top.book;
    Design design = batch_design(batch);
    return assembly_page(&design, book_trim(book), batch->jobs[index], book->title,
                         id_of(&batch->puzzles[index].maze->recipe).text, files);
}

GBytes *encode_assembly(const Subject *subject, Report *report) {
    Page *page = assembly_of(subject->batch, 0, (char *[PIECE_COUNT]){0});
    PdfOptions options = batch_pdf_options(subject->batch, true);
    return pdf_encode(page, &options, report);
}

/* The part's own file, and the first and last sheets that have it. */
static char *where_to_find(const Batch *batch, const GArray *sheets, guint index, KitPiece piece) {
    guint first = 0, last = 0;
    for (guint i = 0; i < sheets->len; i++) {
        const GArray *parts = g_array_index(sheets, Sheet, i).parts;
        for (guint k = 0; k < parts->len; k++) {
            NestedPart placed = g_array_index(parts, NestedPart, k);
            last = placed.job == batch->jobs[index] && placed.piece == piece ? i + 1 : last;
            first = first ? first : last;
        }
    }
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%03u-%s · sheet-%02u", index + 1, kit_piece_choices((int)piece), first);
    if (last > first)
        g_string_append_printf(out, "…%02u", last);
    return g_string_free(out, FALSE);
}

static bool render_assembly(const Batch *batch, const GArray *sheets, Staging *staging, Report *report) {
    PdfOptions options = batch_pdf_options(batch, true);
    g_autoptr(Pdf) pdf = pdf_new(&options);
    for (guint i = 0; i < batch->count; i++) {
        if (!job_is_kit(batch->jobs[i]))
            continue;
        g_auto(GStrv) files = g_new0(char *, PIECE_COUNT + 1);
        for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
            files[piece] = where_to_find(batch, sheets, i, piece);
        pdf_add(pdf, pdf_page_encode(assembly_of(batch, i, files), &options));
    }
    return staging_take(staging, "kit/assembly.pdf", pdf_finish(pdf, report), report);
}

typedef struct {
    const Batch *batch;
    const GArray *sheets;
    Staging *staging;
} Kits;

static void write_formats(const Kits *kits, const char *stem, const Cutting *cutting, const LaserSpec *spec,
                          Report *report) {
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        g_autofree char *name = g_strdup_printf("kit/%s.%s", stem, choice_name(output_choices, (int)output));
        if (FORMATS[output].is_cut && settings_wants(&kits->batch->config->top, output))
            staging_take(kits->staging, name, encode_cutting(cutting, false, spec, output), report);
    }
}

static void *write_parts(void *context, size_t index, Report *report) {
    const Kits *kits = context;
    const Job *job = kits->batch->jobs[index];
    for (KitPiece piece = 0; piece < PIECE_COUNT && job_is_kit(job); piece++) {
        g_autofree char *stem = g_strdup_printf("%03zu-%s", index + 1, kit_piece_choices((int)piece));
        write_formats(kits, stem, job->parts[piece], &job->spec, report);
    }
    return NULL;
}

static void *write_sheet(void *context, size_t index, Report *report) {
    const Kits *kits = context;
    const Sheet *sheet = &g_array_index(kits->sheets, Sheet, index);
    g_autoptr(Cutting) cutting = sheet_cutting(sheet);
    g_autofree char *stem = g_strdup_printf("sheet-%02zu", index + 1);
    write_formats(kits, stem, cutting, sheet->spec, report);
    return NULL;
}

bool render_kits(const Batch *batch, Staging *staging, Report *report) {
    g_autoptr(GArray) sheets = nest(batch->jobs, batch->count);
    if (!sheets->len || !settings_has_cut_files(&batch->config->top))
        return true;
    Kits kits = {batch, sheets, staging};
    return render_assembly(batch, sheets, staging, report) &&
           batch_run(batch, &(Task){"Writing parts", batch->count, &kits, write_parts}, report) &&
           batch_run(batch, &(Task){"Writing sheets", sheets->len, &kits, write_sheet}, report);
}
