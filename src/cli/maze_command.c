#include "base/files.h"
#include "batch/formats.h"
#include "cli/commands.h"
#include "cli/cut_facts.h"
#include "cli/endless.h"
#include "cli/terminal.h"
#include "cli/watch.h"
#include "config/keys.h"
#include "config/relevance.h"
#include "maze/id.h"
#include "maze/level.h"
#include "maze/stats.h"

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
    int chosen = format >= 0 ? format : target.path ? by_extension : OUTPUT_TXT;
    if (chosen < 0) {
        g_autofree char *all = choices_join(output_choices);
        diagnostic_hint(report_error(report, (Place){0}, "cannot tell the format of \"%s\"", path),
                        "end it with, or give --format, one of %s", all);
        return;
    }
    if (!FORMATS[chosen].encode) {
        diagnostic_hint(
            report_error(report, (Place){0}, "only a book has a %s", choice_name(output_choices, chosen)),
            "use `mazepress build`");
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
    if (arguments->outputs->len == 0 && (arguments->format >= 0 || !(arguments->stats || arguments->watch)))
        add_target(targets, "-", arguments->format, report);
    return targets;
}

static void check_single(const Config *config, const Arguments *arguments, Report *report) {
    if (config->top.id && arguments_flag(arguments, "seed"))
        diagnostic_hint(report_error(report, (Place){0}, "--id and --seed both decide the maze"),
                        "remove one of them");
    if (config->top.count > 1 || config->top.mazes)
        diagnostic_hint(report_error(report, (Place){0}, "maze makes one maze"),
                        "for more, write a config with `mazepress init` and build it");
    for (guint i = 0; i < arguments->flags->len; i++) {
        const char *key = g_array_index(arguments->flags, Flag, i).key->name;
        if (spelled_as(key, "outputs|answers|answers-per-page|dividers|front-matter|back-matter|single-sided|"
                            "cover|booklet|roster|pupil"))
            diagnostic_hint(
                report_error(report, (Place){0}, "--%s is for a book, and maze makes one page", key),
                "name each file with -o, add --solution for the answer, or use `mazepress build`");
    }
    if (arguments->solution && config->entries->recipe.ends == ENDS_NONE)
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

/* `maze` is NULL for a test piece. */
static void write_targets(const GArray *targets, const Maze *maze, Report *report) {
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        if (!target->path)
            fwrite(g_bytes_get_data(target->bytes, NULL), 1, g_bytes_get_size(target->bytes), stdout);
        else if (file_replace(target->path, target->bytes, report))
            terminal_line(stderr, "Wrote %s%s%s", target->path, maze ? ": maze " : "",
                          maze ? id_of(&maze->recipe).text : "");
    }
}

static void print_stats(FILE *out, const Maze *maze) {
    static const char *const NUMBERS[MOST_SIDES] = {"one",  "two", "three", "four",
                                                    "five", "six", "seven", "eight"};
    const Recipe *recipe = &maze->recipe;
    Stats stats = stats_of(maze);
    fprintf(out, "id: %s\nalgorithm: %s\ngrid: %s\nsize: %dx%d\n", id_of(recipe).text,
            recipe_algorithm_name(recipe), choice_name(grid_choices, recipe->grid), recipe->columns,
            recipe->rows);
    fprintf(out, "cells: %u\npassages: %u\nperfect: %s\nloops: %u\ndead-ends: %u\njunctions: %u\n",
            maze->grid->cell_count, stats.passages, maze->loops ? "no" : "yes", maze->loops,
            stats.with_exits[1], stats.junctions);
    for (int exits = 1; exits <= MOST_SIDES; exits++)
        if (exits <= 4 || stats.with_exits[exits])
            fprintf(out, "%s-exit%s: %u\n", NUMBERS[exits - 1], plural((size_t)exits),
                    stats.with_exits[exits]);
    fprintf(out, "corridor-length: %.2f\n", stats.corridor_length);
    if (maze_has_ends(maze))
        fprintf(out, "solution-length: %u\n", maze->solution_length);
    if (maze->score)
        fprintf(out, "score: %.1f\nlevel: %s\n", maze->score / 10.0, level_choices((int)maze_level(maze)));
    fprintf(out, "generation-ms: %.3f\n", maze->carving_ms);
}

static bool uses_standard_output(const GArray *targets) {
    for (guint i = 0; i < targets->len; i++)
        if (!g_array_index(targets, Target, i).path)
            return true;
    return false;
}

static bool wants_only_plain_text(const Arguments *arguments, const GArray *targets) {
    return targets->len == 1 && uses_standard_output(targets) &&
           g_array_index(targets, Target, 0).output == OUTPUT_TXT && !arguments->solution &&
           !arguments->stats && !arguments->watch;
}

static void make_whole(const Config *config, const Arguments *arguments, GArray *targets, uint64_t seed,
                       Report *report) {
    Crew crew = terminal_crew(arguments->jobs, false);
    g_autoptr(Batch) batch = batch_new(config, &crew, report);
    if (!batch || !batch_make(batch, seed, report))
        return;
    Encoding encoding = {{batch, batch->puzzles, arguments->solution}, targets};
    if (!batch_run(batch, &(Task){"Drawing files", targets->len, &encoding, encode_target}, report))
        return;
    terminal_report(report);
    const Maze *maze = batch->puzzles->maze;
    if (arguments->watch)
        watch(maze);
    write_targets(targets, config->top.laser.mode == LASER_TEST ? NULL : maze, report);
    /* Standard output holds a picture or the figures, and only text can have both. */
    bool output_is_taken = uses_standard_output(targets) && config->top.outputs != 1U << OUTPUT_TXT;
    if (arguments->stats)
        print_stats(output_is_taken ? stderr : stdout, maze);
    else if (isatty(STDOUT_FILENO) && (uses_standard_output(targets) || targets->len == 0))
        fprintf(stderr, "Maze %s\n", id_of(&maze->recipe).text);
    if (batch->jobs[0] && arguments->stats)
        print_cut_stats(output_is_taken ? stderr : stdout, &batch->jobs[0]->facts);
    else if (batch->jobs[0])
        print_cut_summary(stderr, "Finished size", &batch->jobs[0]->facts);
}

void command_maze(const Arguments *arguments, Report *report) {
    g_autoptr(GArray) targets = targets_of(arguments, report);
    g_autoptr(Config) config = arguments_config(arguments, NULL, report);
    check_single(config, arguments, report);
    config->top.outputs = 0;
    for (guint i = 0; i < targets->len; i++)
        config->top.outputs |= 1U << g_array_index(targets, Target, i).output;
    uint64_t seed = seed_or_draw(config->top.seed);
    if (arguments->watch && !report_failed(report)) {
        Recipe recipe = settings_recipe(config->entries, 0);
        watch_check(&recipe, report);
    }
    if (!report_failed(report) && wants_only_plain_text(arguments, targets) &&
        print_endless(config, seed, report))
        warn_of_idle_keys(config, &(Design){0}, report);
    else
        make_whole(config, arguments, targets, seed, report);
}
