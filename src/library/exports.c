/* A book's files, and one maze in any format. */
#include "export/files.h"
#include "library/call.h"
#include "library/format_names.h"
#include "library/mazes.h"
#include "manifest/manifest.h"

/* A reprint leaves the class's manifest as it is. */
static bool has_manifest(const Project *project) {
    return project->files && !project->only;
}

const char *mazepress_file_name(const MazepressProject *project, size_t index) {
    if (!project->files)
        return NULL;
    if (index < project->files->len)
        return g_array_index(project->files, OutputFile, index).name;
    return index == project->files->len && has_manifest(project) ? MANIFEST_NAME : NULL;
}

static GBytes *encode_manifest(const Project *project) {
    MazepressSummary summary = mazepress_summary(project);
    g_autoptr(Manifest) manifest = manifest_new(summary.seed, summary.edition, summary.pdf_pages);
    for (guint i = 0; i < project->files->len; i++)
        manifest_add_file(manifest, g_array_index(project->files, OutputFile, i).name);
    manifest_sort_files(manifest);
    MazepressMaze maze;
    for (size_t i = 0; mazepress_maze(project, i, &maze); i++)
        manifest_add_maze(manifest, &maze);
    MazepressSheet sheet;
    for (size_t i = 0; mazepress_sheet(project, i, &sheet); i++)
        manifest_add_sheet(manifest, &sheet);
    return manifest_encode(manifest);
}

/* The faults in the plan of the pages are told again, since they make the files unfit for use. */
static bool prepare_files(Project *project, Report *report) {
    if (project->purpose != MAZEPRESS_FOR_BOOK) {
        report_error(report, (Place){0},
                     "this project was not opened for a book, so it has no list of files");
        return false;
    }
    if (!project_make(project, report))
        return false;
    report_merge_copy(report, &project->publication->faults);
    return true;
}

static GBytes *encode_named(const Project *project, const char *name, Report *report) {
    if (has_manifest(project) && strcmp(name, MANIFEST_NAME) == 0)
        return encode_manifest(project);
    for (guint i = 0; i < project->files->len; i++) {
        const OutputFile *file = &g_array_index(project->files, OutputFile, i);
        if (strcmp(file->name, name) != 0)
            continue;
        g_auto(Report) faults = {0};
        GBytes *bytes = output_file_encode(project->publication, file, &faults);
        plan_locate(project->plan, &faults, report);
        return bytes;
    }
    diagnostic_hint(report_error(report, (Place){0}, "this project has no file \"%.200s\"", name),
                    "the key outputs says which kinds it has");
    return NULL;
}

bool mazepress_export(MazepressProject *project, const char *name, MazepressBytes *bytes,
                      MazepressReport *report) {
    Call call = call_begin(project);
    GBytes *made = prepare_files(project, &call.report) ? encode_named(project, name, &call.report) : NULL;
    return call_end_with_bytes(&call, made, bytes, report);
}

bool mazepress_export_all(MazepressProject *project, bool with_manifest, MazepressFileSink sink,
                          void *context, MazepressReport *report) {
    Call call = call_begin(project);
    bool done = prepare_files(project, &call.report) &&
                output_files_send(project->publication, project->files, sink, context, &call.report);
    if (done && sink && with_manifest && has_manifest(project)) {
        g_autoptr(GBytes) manifest = encode_manifest(project);
        send_file(sink, context, MANIFEST_NAME, manifest, &call.report);
    }
    return call_end(&call, done, report);
}

/* One maze on its way into several formats. */
typedef struct {
    MazeView view;
    const char *const *names;
    GBytes **encoded;
} MazeExport;

static void *encode_maze(void *context, size_t index, Report *report) {
    const MazeExport *export = context;
    const MazeView *view = &export->view;
    const Puzzle *puzzle = view_puzzle(view);
    const char *name = export->names[index];
    Output output = output_named(name, report);
    if (output == OUTPUT_COUNT)
        return NULL;
    const Format *format = FORMATS[output];
    if (format->must_be_asked_ahead && !files_include(view->publication->batch->files, output))
        report_blame(report, "outputs", "%s is not among the outputs that this project was opened with",
                     name);
    else if (view->solved && !maze_has_ends(puzzle->maze))
        report_blame(report, "ends", "a maze with ends: none has no solution to draw");
    else if (format_suits(format, &puzzle->maze->recipe, report))
        export->encoded[index] = format_encode(format, view, report);
    report_set_entry(report, puzzle->entry + 1);
    return NULL;
}

bool mazepress_export_maze_formats(MazepressProject *project, size_t index, const char *const *formats,
                                   bool solved, MazepressBytes *bytes, MazepressReport *report) {
    size_t count = g_strv_length((char **)formats);
    g_autofree GBytes **encoded = g_new0(GBytes *, count);
    Call call = call_begin(project);
    bool done = project_make_maze(project, index, &call.report);
    if (done) {
        MazeExport export = {{project->publication, (guint)index, solved}, formats, encoded};
        Task task = {"Drawing files", count, &export, encode_maze};
        done = plan_run(project->batch->plan, &task, &call.report);
    }
    for (size_t i = 0; i < count; i++)
        done = done && encoded[i];
    bool succeeded = call_end(&call, done, report);
    for (size_t i = 0; i < count; i++)
        hand_over_bytes(encoded[i], succeeded, &bytes[i]);
    return succeeded;
}

bool mazepress_export_maze(MazepressProject *project, size_t index, const char *format, bool solved,
                           MazepressBytes *bytes, MazepressReport *report) {
    const char *formats[] = {format, NULL};
    return mazepress_export_maze_formats(project, index, formats, solved, bytes, report);
}

bool mazepress_check_format(MazepressProject *project, const char *format, MazepressReport *report) {
    Call call = call_begin(project);
    Output output = output_named(format, &call.report);
    if (output != OUTPUT_COUNT)
        format_check_entries(FORMATS[output], project->plan, &call.report);
    return call_end(&call, true, report);
}
