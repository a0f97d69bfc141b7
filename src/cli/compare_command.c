#include "cli/compare_command.h"

#include "cli/inputs.h"
#include "cli/names.h"
#include "cli/terminal.h"
#include "cli/writing.h"

#include <inttypes.h>

static void check_flags(const Arguments *arguments, Report *report) {
    for (guint i = 0; i < arguments->overrides->len; i++) {
        const char *key = arguments_override(arguments, i)->key;
        bool is_for_the_poster = arguments->outputs->len > 0 && spelled_as(key, "page|orientation|dpi|font");
        if (!spelled_as(key, "size|count|seed|grid") && !is_for_the_poster)
            diagnostic_hint(report_error(report, (Place){0}, "compare does not take --%s", key),
                            "it takes --size, --count, --seed and --grid and, with -o, --page, "
                            "--orientation, --dpi and --font");
    }
}

/* One for each output, then NULL. */
static const char **poster_formats(const Arguments *arguments, Report *report) {
    const char **formats = g_new0(const char *, arguments->outputs->len + 1);
    for (guint i = 0; i < arguments->outputs->len; i++) {
        const char *format = format_of_path(arguments->outputs->pdata[i]);
        if (format && spelled_as(format, "pdf|svg|png"))
            formats[i] = format;
        else
            report_error(report, (Place){0}, "the poster's name must end with .pdf, .svg or .png");
    }
    return formats;
}

static void print_table(const MazepressMeasures *measures, MazepressSummary summary) {
    printf("%-14s %9s %11s %11s %9s %10s %7s  %s\n", "algorithm", "time ms", "dead ends %", "junctions %",
           "corridor", "solution %", "score", "uniform");
    for (const MazepressMeasures *row = measures; row->algorithm; row++)
        printf("%-14s %9.3f %11.1f %11.1f %9.2f %10.1f %7.0f  %s\n", row->algorithm, row->carving_ms,
               row->dead_ends, row->junctions, row->corridor_length, row->solution, row->score,
               row->is_uniform ? "yes" : "no");
    printf("\nMeans of %zu maze%s of %dx%d, corner to corner, from seed %" PRIu64
           ". Time is for carving alone.\n"
           "A corridor is the passages from one junction or dead end to the next.\n"
           "Uniform: a chi-square test finds each of the 192 square mazes of 3x3 equally likely.\n",
           summary.maze_count, plural(summary.maze_count), summary.first_maze.columns,
           summary.first_maze.rows, summary.seed);
}

void command_compare(const Arguments *arguments, Report *report) {
    g_autofree const char **formats = poster_formats(arguments, report);
    check_flags(arguments, report);
    MazepressHost host = terminal_host(1);
    MazepressOptions options = {.host = &host,
                                .name = "compare",
                                .text = "{size: 100x100, count: 30}",
                                .purpose = MAZEPRESS_FOR_COMPARISON,
                                .formats = formats};
    g_autoptr(MazepressProject) project = arguments_open(arguments, options, report);
    for (guint i = 0; i < arguments->outputs->len; i++)
        inputs_allow_writing(arguments->outputs->pdata[i], "give -o another name", report);
    const MazepressMeasures *measures = report_failed(report) ? NULL : mazepress_compare(project, report);
    if (!measures)
        return;
    terminal_report(report);
    print_table(measures, mazepress_summary(project));
    for (guint i = 0; i < arguments->outputs->len; i++) {
        const char *path = arguments->outputs->pdata[i];
        MazepressBytes poster;
        if (mazepress_export_comparison(project, formats[i], &poster, report) &&
            file_replace(path, poster.data, poster.size, report))
            terminal_line(stdout, "Wrote %s", path);
        free(poster.data);
    }
}
