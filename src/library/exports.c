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
        config_locate(project->config, &faults, report);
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

bool mazepress_export_all(MazepressProject *project, MazepressFileSink sink, void *context,
                          MazepressReport *report) {
    Call call = call_begin(project);
    bool done = prepare_files(project, &call.report) &&
                output_files_send(project->publication, project->files, sink, context, &call.report);
    if (done && sink && has_manifest(project)) {
        g_autoptr(GBytes) manifest = encode_manifest(project);
        send_file(sink, context, MANIFEST_NAME, manifest, &call.report);
    }
    return call_end(&call, done, report);
}

static GBytes *encode_maze(Project *project, size_t index, const char *name, bool solved, Report *report) {
    Output output = output_named(name, report);
    if (output == OUTPUT_COUNT || !project_make_maze(project, index, report))
        return NULL;
    const Format *format = FORMATS[output];
    MazeView view = {project->publication, (guint)index, solved};
    const Puzzle *puzzle = view_puzzle(&view);
    g_auto(Report) faults = {0};
    GBytes *bytes = NULL;
    if (format->must_be_asked_ahead && !settings_wants(&project->config->top, output))
        report_blame(&faults, "outputs", "%s is not among the outputs that this project was opened with",
                     name);
    else if (solved && !maze_has_ends(puzzle->maze))
        report_blame(&faults, "ends", "a maze with ends: none has no solution to draw");
    else if (format_suits(format, &puzzle->maze->recipe, &faults))
        bytes = format_encode(format, &view, &faults);
    report_set_entry(&faults, puzzle->entry + 1);
    config_locate(project->config, &faults, report);
    return bytes;
}

bool mazepress_export_maze(MazepressProject *project, size_t index, const char *format, bool solved,
                           MazepressBytes *bytes, MazepressReport *report) {
    Call call = call_begin(project);
    return call_end_with_bytes(&call, encode_maze(project, index, format, solved, &call.report), bytes,
                               report);
}

bool mazepress_check_format(MazepressProject *project, const char *format, MazepressReport *report) {
    Call call = call_begin(project);
    Output output = output_named(format, &call.report);
    if (output != OUTPUT_COUNT)
        format_check_entries(FORMATS[output], project->config, &call.report);
    return call_end(&call, true, report);
}
