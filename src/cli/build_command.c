/* `build` and `check`. */
#include "cli/build_command.h"

#include "cli/build_summary.h"
#include "cli/inputs.h"
#include "cli/leftovers.h"
#include "cli/staging.h"
#include "cli/terminal.h"

static char *default_folder(const char *config_path) {
    g_autofree char *name = g_path_get_basename(config_path);
    char *dot = strrchr(name, '.');
    if (dot && strspn(name, ".") < (size_t)(dot - name))
        *dot = '\0';
    return g_build_filename("out", name, NULL);
}

/* Whether the earlier run, which may be NULL, gave the pupil other mazes. */
static bool had_other_mazes(const Manifest *earlier, const char *pupil, const char *first_id) {
    bool was_listed = false;
    for (guint i = 0; earlier && i < earlier->mazes->len; i++) {
        const Record *record = manifest_record(earlier, i);
        if (strcmp(record->id, first_id) == 0)
            return false;
        was_listed |= g_strcmp0(record->name, pupil) == 0;
    }
    return was_listed;
}

/* One pupil's sheets must match the answers that the teacher has already. */
static bool check_reprint(MazepressProject *project, const Manifest *earlier, Report *report) {
    MazepressSummary summary = mazepress_summary(project);
    if (!summary.reprint.pupil)
        return true;
    if (summary.seed_origin == MAZEPRESS_SEED_NEW) {
        diagnostic_hint(report_blame(report, "pupil", "there is no earlier run to reprint from"),
                        "name its folder with --out, or give its seed");
        return false;
    }
    MazepressMaze first;
    if (!mazepress_make(project, report) || !mazepress_maze(project, summary.reprint.first_maze, &first))
        return false;
    if (!had_other_mazes(earlier, summary.reprint.pupil, first.id))
        return true;
    diagnostic_hint(report_blame(report, "pupil",
                                 "these settings give %s another maze than the one in the folder's answers",
                                 summary.reprint.pupil),
                    "give the same flags as when the class set was built, or build all of it again");
    return false;
}

static bool check_spares_inputs(MazepressProject *project, const char *folder, Report *report) {
    if (!mazepress_make(project, report))
        return false;
    bool spares_all = true;
    for (size_t i = 0; mazepress_file_name(project, i); i++) {
        g_autofree char *path = g_build_filename(folder, mazepress_file_name(project, i), NULL);
        spares_all &=
            inputs_allow_writing(path, "rename that file, or name another folder with --out", report);
    }
    return spares_all;
}

static const char *stage_file(void *staging, const char *name, const unsigned char *data, size_t size) {
    return staging_add(staging, name, data, size);
}

/* The library's own will not do, since it knows nothing of the earlier files that stay in the folder. */
static Manifest *manifest_of(const MazepressProject *project) {
    MazepressSummary summary = mazepress_summary(project);
    Manifest *manifest = manifest_new(summary.seed, summary.edition, summary.pdf_pages);
    MazepressMaze maze;
    for (size_t i = 0; mazepress_maze(project, i, &maze); i++)
        manifest_add_maze(manifest, &maze);
    MazepressSheet sheet;
    for (size_t i = 0; mazepress_sheet(project, i, &sheet); i++)
        manifest_add_sheet(manifest, &sheet);
    return manifest;
}

static bool commit(Staging *staging, const Manifest *previous, Outcome *outcome, Report *report) {
    const GPtrArray *names = staging_names(staging);
    for (guint i = 0; i < names->len; i++)
        manifest_add_file(outcome->manifest, names->pdata[i]);
    manifest_sort_files(outcome->manifest);
    g_autoptr(GPtrArray) stale = sort_out_leftovers(previous, outcome->manifest, outcome->folder);
    warn_of_leftovers(previous, outcome->manifest, names, outcome->folder, report);
    outcome->written = names->len;
    outcome->removed = stale->len;
    return staging_commit(staging, stale, outcome->manifest, report);
}

static bool build(MazepressProject *project, Outcome *outcome, Report *report) {
    g_autoptr(Staging) staging = outcome->writes ? staging_open(outcome->folder, report) : NULL;
    if (report_failed(report))
        return false;
    Host system =
        mazepress_system_host(); /* the last run's manifest is not an input, and is meant to be replaced */
    g_autoptr(Manifest) previous = previous_manifest(&system, outcome->folder, report);
    if (previous)
        mazepress_suggest_seed(project, previous->seed);
    if (report_failed(report) || !check_reprint(project, previous, report) ||
        !check_spares_inputs(project, outcome->folder, report) ||
        !mazepress_export_all(project, false, staging ? stage_file : NULL, staging, report))
        return false;
    if (mazepress_summary(project).reprint.pupil)
        return !staging || staging_commit(staging, NULL, NULL, report);
    outcome->manifest = manifest_of(project);
    return !staging || commit(staging, previous, outcome, report);
}

static void run(const Arguments *arguments, bool writes, Report *report) {
    const char *path = arguments->operands->pdata[0];
    MazepressHost host = terminal_host(arguments->jobs);
    host.is_cancelled = terminal_was_interrupted;
    g_autoptr(MazepressProject) project =
        arguments_open(arguments, (MazepressOptions){.host = &host, .name = path}, report);
    if (!project)
        return;
    terminal_report(report); /* before work that may be long */
    if (writes)              /* until now there has been nothing to tidy up */
        terminal_catch_interruption();
    g_autofree char *folder = arguments->out ? g_strdup(arguments->out) : default_folder(path);
    Outcome outcome = {folder, writes};
    if (build(project, &outcome, report)) {
        terminal_report(report);
        print_summary(project, &outcome);
    } else if (terminal_was_interrupted(NULL)) {
        report_clear(report);
        report_failure(report, "interrupted; the files are as they were");
    }
    manifest_free(outcome.manifest);
}

void command_build(const Arguments *arguments, Report *report) {
    run(arguments, true, report);
}

void command_check(const Arguments *arguments, Report *report) {
    run(arguments, false, report);
}
