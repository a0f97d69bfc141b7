/* From a config's text to a project. This is the only file of the library that changes a Config. */
#include "base/cancel.h"
#include "config/keys.h"
#include "export/idle_keys.h"
#include "export/piece_titles.h"
#include "library/call.h"
#include "library/format_names.h"
#include "library/notes.h"
#include "library/stream.h"

static GArray *flags_of(const MazepressOptions *options, Report *report) {
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(Flag));
    for (size_t i = 0; i < options->override_count; i++) {
        const MazepressOverride *override = &options->overrides[i];
        Flag flag = {field_find(KEYS, override->key), override->value};
        if (flag.key) {
            g_array_append_val(flags, flag);
            continue;
        }
        Diagnostic *error = report_error(report, (Place){0}, "unknown key \"%.60s\"", override->key);
        const char *guess = keys_guess(override->key);
        if (guess)
            diagnostic_hint(error, "did you mean \"%s\"?", guess);
    }
    return flags;
}

/* The formats that the caller will ask for stand in place of the key `outputs`. */
static void apply_purpose(Config *config, const MazepressOptions *options, Report *report) {
    if (options->purpose == MAZEPRESS_FOR_BOOK)
        return;
    unsigned outputs = 0;
    for (const char *const *name = options->formats; name && *name; name++) {
        Output output = output_named(*name, report);
        if (output != OUTPUT_COUNT)
            outputs |= 1U << output;
    }
    if (options->purpose == MAZEPRESS_FOR_COMPARISON) {
        config->files.outputs = 0;
        config->sets_text = outputs != 0;
        return;
    }
    config->files.outputs = outputs;
    if (config->top.puzzle.count > 1 || config->mazes)
        diagnostic_hint(report_error(report, (Place){0}, "maze makes one maze"),
                        "for more, write a config with `mazepress init` and build it");
}

static bool read_config(Project *project, const MazepressOptions *options, Report *report) {
    Document *document = NULL;
    if (options->text)
        document = document_parse(options->name ? options->name : "config", options->text,
                                  strlen(options->text), report);
    else if (options->name)
        document = document_load(&project->host, options->name, (Place){0}, report);
    if (report_failed(report)) {
        document_free(document);
        return false;
    }
    g_autoptr(GArray) flags = flags_of(options, report);
    project->document = document;
    project->config = config_new(&project->host, document, (const Flag *)flags->data, flags->len, report);
    apply_purpose(project->config, options, report);
    project->plan = plan_new(&project->host, project->config, report);
    return !cancelled();
}

static void choose_seed(Project *project) {
    Seed seed = project->config->top.puzzle.seed;
    project->seed = seed.source == SEED_GIVEN ? seed.value : mazepress_new_seed();
    project->seed_origin = seed.source == SEED_GIVEN ? MAZEPRESS_SEED_GIVEN : MAZEPRESS_SEED_NEW;
}

static bool check_config(Project *project, Report *report) {
    const Config *config = project->config;
    const Plan *plan = project->plan;
    if (project->purpose == MAZEPRESS_FOR_STREAM && !report_failed(report) && can_stream(plan)) {
        warn_of_idle_keys(plan, &(Design){0}, report);
        return true;
    }
    for (Output output = 0; output < OUTPUT_COUNT; output++)
        if (FORMATS[output] && files_include(&config->files, output))
            format_check_entries(FORMATS[output], plan, report);
    project->batch = batch_new(plan, report);
    if (!project->batch)
        return false;
    Design design = batch_design(project->batch);
    warn_of_idle_keys(plan, &design, report);
    piece_titles_check(plan, report);

    if (config->roster.pupil)
        project->only = roster_find(plan->roster, config->roster.pupil, report);
    return true;
}

MazepressProject *mazepress_open(const MazepressOptions *options, MazepressReport *report) {
    Project *project = g_new0(Project, 1);
    if (options->host)
        project->host = *options->host;
    project->purpose = options->purpose;
    Call call = call_begin(project);
    bool is_known = (unsigned)options->purpose <= MAZEPRESS_FOR_COMPARISON;
    if (!is_known)
        report_error(&call.report, (Place){0}, "%d is not a MazepressPurpose", (int)options->purpose);
    bool opened =
        is_known && read_config(project, options, &call.report) && check_config(project, &call.report);
    if (!call_end(&call, opened, report)) {
        mazepress_close(project);
        return NULL;
    }
    choose_seed(project);
    project->notes = notes_on_plan(project->plan);
    return project;
}

void mazepress_close(MazepressProject *project) {
    if (!project)
        return;
    g_free(project->measures);
    g_clear_pointer(&project->notes, g_ptr_array_unref);
    g_clear_pointer(&project->final_notes, g_ptr_array_unref);
    g_clear_pointer(&project->files, g_array_unref);
    publication_free(project->publication);
    report_clear(&project->missing_letters);
    batch_free(project->batch);
    plan_free(project->plan);
    config_free(project->config);
    g_free(project);
}

const char *mazepress_version(void) {
    return MAZEPRESS_VERSION;
}

uint64_t mazepress_new_seed(void) {
    return (uint64_t)g_random_int_range(1, 1000000000);
}

void mazepress_suggest_seed(MazepressProject *project, uint64_t seed) {
    if (project->config->top.puzzle.seed.source != SEED_UNSET || project->publication || project->measures)
        return;
    project->seed = seed & (uint64_t)MOST_SEED;
    project->seed_origin = MAZEPRESS_SEED_SUGGESTED;
}
