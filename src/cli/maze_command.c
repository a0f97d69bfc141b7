#include "cli/maze_command.h"

#include "cli/cut_facts.h"
#include "cli/inputs.h"
#include "cli/names.h"
#include "cli/terminal.h"
#include "cli/watch.h"
#include "cli/writing.h"

#include <unistd.h>

/* A file to write. */
typedef struct {
    const char *path; /* NULL for standard output */
    const char *format;
    MazepressBytes bytes;
} Target;

static void target_clear(void *data) {
    Target *target = data;
    free(target->bytes.data);
}

static Target *target_at(const GArray *targets, guint index) {
    return &g_array_index(targets, Target, index);
}

static void add_target(GArray *targets, const char *path, int format, Report *report) {
    Target target = {strcmp(path, "-") == 0 ? NULL : path};
    if (format >= 0)
        target.format = choice_name(format_choices, format);
    else
        target.format = target.path ? format_of_path(path) : "txt";
    if (target.format) {
        g_array_append_val(targets, target);
        return;
    }
    g_autofree char *all = choices_join(format_choices);
    diagnostic_hint(report_error(report, (Place){0}, "cannot tell the format of \"%s\"", path),
                    "end it with, or give --format, one of %s", all);
}

static GArray *targets_of(const Arguments *arguments, Report *report) {
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_array_set_clear_func(targets, target_clear);
    for (guint i = 0; i < arguments->outputs->len; i++)
        add_target(targets, arguments->outputs->pdata[i], arguments->format, report);
    bool shows_something_else = arguments->stats || arguments->watch;
    if (arguments->outputs->len == 0 && (arguments->format >= 0 || !shows_something_else))
        add_target(targets, "-", arguments->format, report);
    return targets;
}

static bool uses_standard_output(const GArray *targets) {
    for (guint i = 0; i < targets->len; i++)
        if (!target_at(targets, i)->path)
            return true;
    return false;
}

static bool are_all_text(const GArray *targets) {
    for (guint i = 0; i < targets->len; i++)
        if (strcmp(target_at(targets, i)->format, "txt") != 0)
            return false;
    return true;
}

static void check_flags(const Arguments *arguments, Report *report) {
    if (arguments_value(arguments, "id") && arguments_value(arguments, "seed"))
        diagnostic_hint(report_error(report, (Place){0}, "--id and --seed both decide the maze"),
                        "remove one of them");
    for (guint i = 0; i < arguments->overrides->len; i++) {
        const char *key = arguments_override(arguments, i)->key;
        if (spelled_as(key, "outputs|answers|answers-per-page|dividers|front-matter|back-matter|single-sided|"
                            "cover|booklet|roster|pupil|same-maze|order"))
            diagnostic_hint(
                report_error(report, (Place){0}, "--%s is for a book, and maze makes one page", key),
                "name each file with -o, add --solution for the answer, or use `mazepress build`");
    }
}

/* Ends with NULL. */
static const char **formats_of(const GArray *targets) {
    const char **formats = g_new0(const char *, targets->len + 1);
    for (guint i = 0; i < targets->len; i++)
        formats[i] = target_at(targets, i)->format;
    return formats;
}

static MazepressProject *open_maze(const Arguments *arguments, const GArray *targets, Report *report) {
    g_autofree const char **formats = formats_of(targets);
    bool wants_only_text = targets->len == 1 && uses_standard_output(targets) && are_all_text(targets) &&
                           !arguments->solution && !arguments->stats && !arguments->watch;
    MazepressHost host = terminal_host(arguments->jobs);
    MazepressOptions options = {.host = &host,
                                .purpose = wants_only_text ? MAZEPRESS_FOR_STREAM : MAZEPRESS_FOR_MAZE,
                                .formats = formats};
    return arguments_open(arguments, options, report);
}

static bool print_row(void *context G_GNUC_UNUSED, const char *text, size_t size) {
    return fwrite(text, 1, size, stdout) == size;
}

static bool encode_targets(MazepressProject *project, const GArray *targets, bool solved, Report *report) {
    g_autofree const char **formats = formats_of(targets);
    g_autofree MazepressBytes *bytes = g_new(MazepressBytes, targets->len);
    bool encoded = mazepress_export_maze_formats(project, 0, formats, solved, bytes, report);
    for (guint i = 0; i < targets->len; i++)
        target_at(targets, i)->bytes = bytes[i];
    return encoded;
}

static void write_targets(const GArray *targets, const MazepressMaze *maze, Report *report) {
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = target_at(targets, i);
        if (!target->path)
            fwrite(target->bytes.data, 1, target->bytes.size, stdout);
        else if (!file_replace(target->path, target->bytes.data, target->bytes.size, report))
            continue;
        else if (maze->cut.is_test_piece)
            terminal_line(stderr, "Wrote %s", target->path);
        else
            terminal_line(stderr, "Wrote %s: maze %s", target->path, maze->id);
    }
}

static void print_stats(FILE *out, const MazepressProject *project, const MazepressMaze *maze) {
    static const char *const NUMBERS[MAZEPRESS_MOST_EXITS] = {"one",  "two", "three", "four",
                                                              "five", "six", "seven", "eight"};
    MazepressStats stats;
    mazepress_maze_stats(project, 0, &stats);
    fprintf(out, "id: %s\nalgorithm: %s\ngrid: %s\nsize: %dx%d\n", maze->id, maze->algorithm, maze->grid,
            maze->columns, maze->rows);
    fprintf(out, "cells: %u\npassages: %u\nperfect: %s\nloops: %u\ndead-ends: %u\njunctions: %u\n",
            stats.cells, stats.passages, stats.passages + 1 == stats.cells ? "yes" : "no", stats.loops,
            stats.cells_with_exits[1], stats.junctions);
    for (int exits = 1; exits <= MAZEPRESS_MOST_EXITS; exits++)
        if (exits <= 4 || stats.cells_with_exits[exits])
            fprintf(out, "%s-exit%s: %u\n", NUMBERS[exits - 1], plural((size_t)exits),
                    stats.cells_with_exits[exits]);
    fprintf(out, "corridor-length: %.2f\n", stats.corridor_length);
    if (stats.solution_length)
        fprintf(out, "solution-length: %u\n", stats.solution_length);
    if (maze->level)
        fprintf(out, "score: %.1f\nlevel: %s\n", maze->score, maze->level);
    const MazepressChallenge *challenge = &stats.challenge;
    if (challenge->reach > 0)
        fprintf(out,
                "reach: %.2f\nforks: %.2f\nexplored: %.2f\npencil: %.2f\nboth-ends: %.2f\nlook-ahead: %.2f\n",
                challenge->reach, challenge->forks, challenge->explored, challenge->pencil,
                challenge->both_ends, challenge->look_ahead);
    fprintf(out, "generation-ms: %.3f\n", stats.carving_ms);
    if (maze->cut.strokes)
        print_cut_stats(out, &maze->cut);
    if (maze->solid.width > 0)
        print_solid_stats(out, &maze->solid);
}

static void make_whole(MazepressProject *project, const Arguments *arguments, const GArray *targets,
                       Report *report) {
    if (!encode_targets(project, targets, arguments->solution, report))
        return;
    terminal_report(report);
    for (const char *const *note = mazepress_summary(project).notes; *note; note++)
        terminal_line(stderr, "%s", *note);
    if (arguments->watch)
        watch(project, report);
    MazepressMaze maze;
    mazepress_maze(project, 0, &maze);
    write_targets(targets, &maze, report);
    if (arguments->stats) {
        /* Standard output holds a picture or the figures, and only text can have both. */
        bool output_is_taken = uses_standard_output(targets) && !are_all_text(targets);
        print_stats(output_is_taken ? stderr : stdout, project, &maze);
        return;
    }
    if (isatty(STDOUT_FILENO) && (uses_standard_output(targets) || targets->len == 0))
        fprintf(stderr, "Maze %s\n", maze.id);
    if (maze.cut.strokes)
        print_cut_summary(stderr, "Finished size", &maze.cut);
    if (maze.solid.width > 0)
        print_solid_summary(stderr, "Printed size", &maze.solid);
}

void command_maze(const Arguments *arguments, Report *report) {
    g_autoptr(GArray) targets = targets_of(arguments, report);
    check_flags(arguments, report);
    g_autoptr(MazepressProject) project = open_maze(arguments, targets, report);
    for (guint i = 0; i < targets->len; i++)
        if (target_at(targets, i)->path)
            inputs_allow_writing(target_at(targets, i)->path, "give -o another name", report);
    if (report_failed(report))
        return;
    MazepressSummary summary = mazepress_summary(project);
    if (arguments->solution && !summary.first_maze.has_ends) {
        report_error(report, (Place){0}, "a maze with --ends none has no solution to draw");
        return;
    }
    if (arguments->watch && !watch_check(project, report))
        return;
    terminal_report(report); /* before work that may be long */
    if (summary.is_streamed)
        mazepress_stream(project, print_row, NULL, report);
    else
        make_whole(project, arguments, targets, report);
}
