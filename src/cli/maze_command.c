#include "base/files.h"
#include "batch/formats.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "config/keys.h"
#include "maze/id.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const char *path; /* NULL for standard output */
    Output output;
    GBytes *bytes;
} Target;

static void target_clear(void *target) {
    g_bytes_unref(((Target *)target)->bytes);
}

static void add_target(GArray *targets, const char *path, int format, Report *report) {
    Target target = {strcmp(path, "-") == 0 ? NULL : path};
    const char *dot = strrchr(path, '.');
    int by_extension = dot ? choice_find(output_choices, dot + 1) : -1;
    int chosen = format >= 0 ? format : target.path ? by_extension : OUTPUT_JSON;
    if (chosen < 0) {
        g_autofree char *all = choices_join(output_choices);
        diagnostic_hint(report_error(report, (Place){0}, "cannot tell the format of \"%s\"", path),
                        "end it with, or give --format, one of %s", all);
        return;
    }
    target.output = (Output)chosen;
    g_array_append_val(targets, target);
}

static GArray *targets_of(const Arguments *arguments, Report *report) {
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_array_set_clear_func(targets, target_clear);
    for (guint i = 0; i < arguments->outputs->len; i++)
        add_target(targets, arguments->outputs->pdata[i], arguments->format, report);
    if (arguments->outputs->len == 0)
        add_target(targets, "-", arguments->format, report);
    return targets;
}

static void check_single(const Config *config, const Arguments *arguments, Report *report) {
    if (config->top.count > 1 || config->top.mazes)
        diagnostic_hint(report_error(report, (Place){0}, "maze makes one maze"),
                        "for more, write a config with `mazepress init` and build it");
    if (arguments_flag(arguments, "outputs"))
        diagnostic_hint(report_error(report, (Place){0}, "maze does not take --outputs"),
                        "name each file with -o");
    if (arguments->solution && config->top.recipe.ends == ENDS_NONE)
        report_error(report, (Place){0}, "a maze with --ends none has no solution to draw");
}

typedef struct {
    Subject subject;
    GArray *targets;
} Encoding;

static void *encode_target(void *context, size_t index, Report *report) {
    const Encoding *encoding = context;
    Target *target = &g_array_index(encoding->targets, Target, index);
    return target->bytes = FORMATS[target->output].encode(&encoding->subject, report);
}

static void write_targets(const GArray *targets, const Maze *maze, uint64_t seed, Report *report) {
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        if (!target->path)
            fwrite(g_bytes_get_data(target->bytes, NULL), 1, g_bytes_get_size(target->bytes), stdout);
        else if (file_replace(target->path, target->bytes, report))
            terminal_line(stderr, "Wrote %s: maze %s, from seed %" PRIu64, target->path,
                          id_of(&maze->recipe).text, seed);
    }
}

void command_maze(const Arguments *arguments, Report *report) {
    g_autoptr(GArray) targets = targets_of(arguments, report);
    g_autoptr(Config) config = arguments_config(arguments, NULL, report);
    check_single(config, arguments, report);
    config->top.outputs = 0;
    for (guint i = 0; i < targets->len; i++)
        config->top.outputs |= 1U << g_array_index(targets, Target, i).output;
    Crew crew = terminal_crew(arguments->jobs, false);
    uint64_t seed = config->top.seed.source == SEED_GIVEN ? config->top.seed.value : draw_seed();
    g_autoptr(Batch) batch = batch_new(config, &crew, report);
    if (!batch || !batch_make(batch, seed, report))
        return;
    Encoding encoding = {{batch, batch->puzzles, arguments->solution}, targets};
    if (!batch_run(batch, &(Task){"Drawing files", targets->len, &encoding, encode_target}, report))
        return;
    terminal_report(report);
    write_targets(targets, batch->puzzles->maze, seed, report);
}
