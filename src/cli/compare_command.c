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

static void print_challenges(const MazepressMeasures *measures) {
    printf("\n%-14s %6s %6s %9s %7s %10s %11s\n", "as a puzzle", "reach", "forks", "explored", "pencil",
           "both ends", "look ahead");
    for (const MazepressMeasures *row = measures; row->algorithm; row++) {
        const MazepressChallenge *mean = &row->challenge;
        printf("%-14s %6.2f %6.2f %9.2f %7.2f %10.2f %11.2f\n", row->algorithm, mean->reach, mean->forks,
               mean->explored, mean->pencil, mean->both_ends, mean->look_ahead);
    }
    printf(
        "\nReach is the share of the cells near the solution. Forks are deep wrong turns, over the square\n"
        "root of the cells. The rest are the shares of the cells that four kinds of solver enter.\n");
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
    if (measures->challenge.reach > 0)
        print_challenges(measures);
    for (guint i = 0; i < arguments->outputs->len; i++) {
        const char *path = arguments->outputs->pdata[i];
        MazepressBytes poster;
        if (mazepress_export_comparison(project, formats[i], &poster, report) &&
            file_replace(path, poster.data, poster.size, report))
            terminal_line(stdout, "Wrote %s", path);
        free(poster.data);
    }
}
