#include "export/files.h"

#include "base/cancel.h"
#include "export/book_files.h"
#include "export/formats.h"
#include "laser/preview.h"
#include "output/png.h"

static GBytes *encode_maze(const Publication *publication, const OutputFile *file, Report *report) {
    MazeView view = {publication, file->index, file->solved};
    g_auto(Report) faults = {0};
    GBytes *bytes = format_encode(file->format, &view, &faults);
    report_set_entry(&faults, view_puzzle(&view)->entry + 1);
    report_merge(report, &faults);
    return bytes;
}

static GBytes *encode_kit_part(const Publication *publication, const OutputFile *file, Report *report) {
    const Job *job = publication->jobs[file->index];
    return file->format->encode_cutting(job->parts[file->piece], UNSOLVED_LAYERS, &job->spec, report);
}

static GBytes *encode_sheet(const Publication *publication, const OutputFile *file, Report *report) {
    const Sheet *sheet = sheet_at(publication->sheets, file->index);
    g_autoptr(Cutting) cutting = sheet_cutting(sheet);
    return file->format->encode_cutting(cutting, UNSOLVED_LAYERS, sheet->spec, report);
}

/* It is for a screen, and a sheet may be metres long. */
static GBytes *encode_sheet_preview(const Publication *publication, const OutputFile *file, Report *report) {
    enum { MOST_PIXELS_ACROSS = 3000 };
    g_autoptr(Drawing) drawing = preview_sheet(sheet_at(publication->sheets, file->index));
    double inches = fmax(drawing->size.width, drawing->size.height) / INCH;
    double dpi = fmin(publication->batch->files->dpi, floor(MOST_PIXELS_ACROSS / inches));
    return cancelled() ? NULL : png_encode(drawing, dpi, report);
}

static GBytes *encode_in_its_size(const Publication *publication, const OutputFile *file, Report *report) {
    const Publication *sized = publication_in_size(publication, file->page_size);
    g_auto(Report) faults = {0};
    GBytes *bytes = file->kind == FILE_PAGE
                        ? page_png(sized->batch->files, file->book, file->volume, file->index, &faults)
                        : file->encode(sized, &faults);
    batch_name_page_size(sized->batch, &faults);
    report_merge(report, &faults);
    return bytes;
}

GBytes *output_file_encode(const Publication *publication, const OutputFile *file, Report *report) {
    g_autoptr(GBytes) bytes = NULL;
    switch (file->kind) {
    case FILE_PAGES:
    case FILE_WHOLE:
    case FILE_PAGE:
        bytes = encode_in_its_size(publication, file, report);
        break;
    case FILE_MAZE:
        bytes = encode_maze(publication, file, report);
        break;
    case FILE_KIT_PART:
        bytes = encode_kit_part(publication, file, report);
        break;
    case FILE_SHEET:
        bytes = encode_sheet(publication, file, report);
        break;
    case FILE_SHEET_PREVIEW:
        bytes = encode_sheet_preview(publication, file, report);
        break;
    }
    return cancelled() ? NULL : g_steal_pointer(&bytes);
}

void send_file(MazepressFileSink sink, void *context, const char *name, GBytes *bytes, Report *report) {
    if (!sink)
        return;
    const char *complaint = sink(context, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (complaint)
        report_failure(report, "%s", complaint);
}

typedef struct {
    const Publication *publication;
    MazepressFileSink sink;
    void *context;
    const OutputFile *files;
} FilesToSend;

static void *encode_and_send(void *context, size_t index, Report *report) {
    const FilesToSend *queue = context;
    const OutputFile *file = &queue->files[index];
    g_autoptr(GBytes) bytes = output_file_encode(queue->publication, file, report);
    if (bytes)
        send_file(queue->sink, queue->context, file->name, bytes, report);
    return NULL;
}

/* The files of the whole book are all tried, past a fault in the config, so that one run tells all that
 * preflight finds. */
bool output_files_send(const Publication *publication, const GArray *files, MazepressFileSink sink,
                       void *context, Report *report) {
    FilesToSend queue = {publication, sink, context, (const OutputFile *)files->data};
    guint left = files->len;
    for (; left > 0 && queue.files->kind == FILE_PAGES; left--, queue.files++) {
        encode_and_send(&queue, 0, report);
        if (cancelled() || report_has_failure(report))
            return false;
    }

    guint whole = 0;
    while (whole < left && queue.files[whole].kind == FILE_WHOLE)
        whole++;
    if (!plan_run(publication->batch->plan, &(Task){"Drawing the cover", whole, &queue, encode_and_send},
                  report))
        return false;

    queue.files += whole;
    return plan_run(publication->batch->plan, &(Task){"Drawing files", left - whole, &queue, encode_and_send},
                    report);
}
