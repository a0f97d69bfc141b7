#include "export/file_list.h"

#include "config/keys.h"
#include "export/book_files.h"
#include "export/formats.h"
#include "export/kit_instructions.h"
#include "export/pupil_files.h"

static void add(GArray *files, OutputFile file, const char *name_format, ...) G_GNUC_PRINTF(3, 4);
static void add(GArray *files, OutputFile file, const char *name_format, ...) {
    va_list values;
    va_start(values, name_format);
    file.name = g_strdup_vprintf(name_format, values);
    va_end(values);
    g_array_append_val(files, file);
}

/* What a file's name ends with where there are several page sizes. */
static char *size_ending(const Publication *publication, int size) {
    const PageSizes *pages = &publication->batch->plan->config->pages;
    return pages->count > 1 ? g_strconcat("-", pages->names[size], NULL) : g_strdup("");
}

static void list_reprint(const Publication *publication, int size, GArray *files) {
    g_autofree char *name = pupil_file_name(publication->batch->plan->roster, publication->only);
    g_autofree char *ending = size_ending(publication, size);
    add(files, (OutputFile){.kind = FILE_PAGES, .encode = book_pdf, .page_size = size}, "pupils/%s%s.pdf",
        name, ending);
}

static void list_volumes(const Publication *publication, int size, GArray *files) {
    g_autofree char *ending = size_ending(publication, size);
    add(files, (OutputFile){.kind = FILE_PAGES, .encode = book_pdf, .page_size = size}, "book%s.pdf", ending);
    if (has_separate_answers(publication))
        add(files, (OutputFile){.kind = FILE_PAGES, .encode = answers_pdf, .page_size = size},
            "answers%s.pdf", ending);
}

static void list_cover(const Publication *publication, int size, GArray *files) {
    g_autofree char *ending = size_ending(publication, size);
    add(files, (OutputFile){.kind = FILE_WHOLE, .encode = cover_pdf, .page_size = size}, "cover%s.pdf",
        ending);
}

static void list_pages(const Publication *publication, int size, GArray *files) {
    const Publication *sized = publication_in_size(publication, size);
    g_autofree char *ending = size_ending(publication, size);
    OutputFile file = {.kind = FILE_PAGE, .page_size = size, .volume = VOLUME_BOOK};
    guint number = 0;
    for (guint i = 0; i < sized->printed->len; i++) {
        file.book = sized->printed->pdata[i];
        for (file.index = 0; file.index < book_length(file.book); file.index++)
            add(files, file, "pages%s/%03u.png", ending, ++number);
    }
    file.book = sized->book;
    file.volume = VOLUME_ANSWERS;
    for (file.index = 0; file.index < file.book->page_plans[VOLUME_ANSWERS]->len; file.index++)
        add(files, file, "pages%s/answers-%03u.png", ending, file.index + 1);
}

static void list_in_each_size(const Publication *publication,
                              void (*list)(const Publication *, int size, GArray *files), GArray *files) {
    for (int size = 0; size <= publication->resized_count; size++)
        list(publication, size, files);
}

static bool has_quick_keys(const Batch *batch) {
    for (guint i = 0; i < batch->count; i++)
        if (batch->puzzles[i].maze->quick_key)
            return true;
    return false;
}

static void list_book_files(const Publication *publication, GArray *files) {
    const FilesSpec *wanted = publication->batch->files;
    if (files_include(wanted, OUTPUT_PDF)) {
        list_in_each_size(publication, list_volumes, files);
        if (has_quick_keys(publication->batch))
            add(files, (OutputFile){.kind = FILE_PAGES, .encode = quick_key_pdf}, "quick-key.pdf");
        if (publication->batch->book->cover)
            list_in_each_size(publication, list_cover, files);
    }
    if (files_include(wanted, OUTPUT_PREVIEW)) {
        add(files, (OutputFile){.kind = FILE_WHOLE, .encode = preview_png}, "preview.png");
        add(files, (OutputFile){.kind = FILE_WHOLE, .encode = cover_png}, "cover.png");
    }
    bool has_kits = publication->sheets->len > 0 && sheet_at(publication->sheets, 0)->kind == SHEET_OF_KITS;
    if (has_kits && files_include_cut_files(wanted))
        add(files, (OutputFile){.kind = FILE_WHOLE, .encode = kit_instructions_pdf}, "kit/assembly.pdf");
    if (files_include(wanted, OUTPUT_PAGES))
        list_in_each_size(publication, list_pages, files);
}

static bool has_solution_to_show(const MazeView *view) {
    const Job *job = view_job(view);
    bool cannot_show = job && (!laser_has_maze(&job->spec) || laser_cutter(&job->spec)->extrudes);
    bool has_answers = view->publication->batch->book->answers != ANSWERS_NONE;
    return has_answers && maze_has_ends(view_puzzle(view)->maze) && !cannot_show;
}

static void list_maze_files(const MazeView *view, const Format *format, const char *extension,
                            GArray *files) {
    bool is_cut = format_is_cut_file(format, view);
    if (is_cut && job_is_kit(view_job(view)))
        return;
    const char *usual_folder = is_cut ? "cut" : "mazes";
    const char *folder = format->folder ? format->folder : usual_folder;
    OutputFile file = {.kind = FILE_MAZE, .format = format, .index = view->index};
    add(files, file, "%s/%03u.%s", folder, view->index + 1, extension);
    file.solved = true;
    if (format->shows_solution && has_solution_to_show(view))
        add(files, file, "%s/%03u-solution.%s", folder, view->index + 1, extension);
}

/* The formats in which each maze is wanted. A build's PDF is the book. */
typedef struct {
    int count;
    const Format *formats[OUTPUT_COUNT];
    const char *extensions[OUTPUT_COUNT];
} Wanted;

static Wanted wanted_formats(const Batch *batch) {
    Wanted wanted = {0};
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        if (output == OUTPUT_PDF || !FORMATS[output] || !files_include(batch->files, output))
            continue;
        wanted.formats[wanted.count] = FORMATS[output];
        const char *own = FORMATS[output]->extension;
        wanted.extensions[wanted.count] = own ? own : choice_name(output_choices, (int)output);
        wanted.count++;
    }
    return wanted;
}

/* The pupil's cut files and STLs, which are numbered if there are several. */
static void list_reprinted_pieces(const Publication *publication, GArray *files) {
    const Batch *batch = publication->batch;
    g_autofree char *name = pupil_file_name(batch->plan->roster, publication->only);
    Wanted wanted = wanted_formats(batch);
    guint count = puzzles_per_pupil(batch);
    for (guint piece = 0; piece < count; piece++) {
        MazeView view = {publication, first_puzzle_of(batch, publication->only) + piece};
        g_autofree char *ending = count > 1 ? g_strdup_printf("-%u", piece + 1) : g_strdup("");
        for (int i = 0; i < wanted.count; i++) {
            const Format *format = wanted.formats[i];
            bool is_pdf = format == FORMATS[OUTPUT_CUT_PDF]; /* and so must not have the sheets' name */
            if (format_is_cut_file(format, &view) || format == FORMATS[OUTPUT_STL])
                add(files, (OutputFile){.kind = FILE_MAZE, .format = format, .index = view.index},
                    "pupils/%s%s%s.%s", name, ending, is_pdf ? "-cut" : "", wanted.extensions[i]);
        }
    }
}

static void list_kit_parts(const Publication *publication, const Format *format, const char *extension,
                           GArray *files) {
    for (guint i = 0; i < publication->batch->count; i++)
        for (KitPiece piece = 0; piece < PIECE_COUNT && job_is_kit(publication->jobs[i]); piece++)
            add(files, (OutputFile){.kind = FILE_KIT_PART, .format = format, .index = i, .piece = piece},
                "kit/%03u-%s.%s", i + 1, kit_piece_choices((int)piece), extension);
}

char *sheet_file_stem(const Sheet *sheet) {
    return g_strdup_printf("%s/sheet-%02u", sheet->kind == SHEET_OF_FLAT_PIECES ? "cut" : "kit",
                           sheet->number);
}

static void list_sheets(const Publication *publication, OutputFile file, const char *extension,
                        GArray *files) {
    for (file.index = 0; file.index < publication->sheets->len; file.index++) {
        g_autofree char *stem = sheet_file_stem(sheet_at(publication->sheets, file.index));
        add(files, file, "%s.%s", stem, extension);
    }
}

static void clear_file(void *data) {
    OutputFile *file = data;
    g_free(file->name);
}

GArray *output_files_list(const Publication *publication) {
    GArray *files = g_array_new(FALSE, FALSE, sizeof(OutputFile));
    g_array_set_clear_func(files, clear_file);
    if (publication->only) {
        list_in_each_size(publication, list_reprint, files);
        list_reprinted_pieces(publication, files);
        return files;
    }
    list_book_files(publication, files);
    Wanted wanted = wanted_formats(publication->batch);
    for (guint index = 0; index < publication->batch->count; index++)
        for (int i = 0; i < wanted.count; i++)
            list_maze_files(&(MazeView){publication, index}, wanted.formats[i], wanted.extensions[i], files);
    for (int i = 0; i < wanted.count; i++)
        if (wanted.formats[i]->encode_cutting)
            list_kit_parts(publication, wanted.formats[i], wanted.extensions[i], files);
    for (int i = 0; i < wanted.count; i++)
        if (wanted.formats[i]->encode_cutting)
            list_sheets(publication, (OutputFile){.kind = FILE_SHEET, .format = wanted.formats[i]},
                        wanted.extensions[i], files);
    if (files_include(publication->batch->files, OUTPUT_PNG))
        list_sheets(publication, (OutputFile){.kind = FILE_SHEET_PREVIEW}, "png", files);
    return files;
}
