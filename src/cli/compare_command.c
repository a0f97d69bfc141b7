#include "base/files.h"
#include "batch/comparison.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "config/keys.h"

#include <inttypes.h>

static Config *config_of(const Arguments *arguments, Report *report) {
    static const char DEFAULTS[] = "{size: 100x100, count: 30}";
    for (guint i = 0; i < arguments->flags->len; i++) {
        const char *name = g_array_index(arguments->flags, Flag, i).key->name;
        if (!spelled_as(name, "size|count|seed|grid") &&
            !(arguments->outputs->len && spelled_as(name, "page|orientation|dpi|font")))
            diagnostic_hint(report_error(report, (Place){0}, "compare does not take --%s", name),
                            "it takes --size, --count, --seed and --grid and, with -o, --page, "
                            "--orientation, --dpi and --font");
    }
    Config *config =
        arguments_config(arguments, document_parse("compare", DEFAULTS, strlen(DEFAULTS), report), report);
    config->top.outputs = 0;
    config->sets_text = arguments->outputs->len > 0;
    return config;
}

static int poster_format(const char *path, Report *report) {
    const char *dot = strrchr(path, '.');
    int output = dot ? choice_find(output_choices, dot + 1) : -1;
    if (output != OUTPUT_PDF && output != OUTPUT_SVG && output != OUTPUT_PNG)
        report_error(report, (Place){0}, "the poster's name must end with .pdf, .svg or .png");
    return output;
}

static void print_table(const Measures *measures) {
    printf("%-14s %9s %11s %11s %9s %10s %7s  %s\n", "algorithm", "time ms", "dead ends %", "junctions %",
           "corridor", "solution %", "score", "uniform");
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        const Measures *row = &measures[i];
        printf("%-14s %9.3f %11.1f %11.1f %9.2f %10.1f %7.0f  %s\n", choice_name(algorithm_choices, i),
               row->milliseconds, row->dead_ends, row->junctions, row->corridor_length, row->solution,
               row->score, row->uniform ? "yes" : "no");
    }
}

void command_compare(const Arguments *arguments, Report *report) {
    for (guint i = 0; i < arguments->outputs->len; i++)
        poster_format(arguments->outputs->pdata[i], report);
    g_autoptr(Config) config = config_of(arguments, report);
    Crew crew = terminal_crew(1, false);
    g_autoptr(Batch) batch = batch_new(config, &crew, report);
    uint64_t seed = seed_or_draw(config->top.seed);
    int count = config->top.count;
    Measures measures[ALGORITHM_COUNT];
    if (!batch || !compare_algorithms(batch, count, seed, measures, report))
        return;
    terminal_report(report);
    print_table(measures);
    Recipe recipe = settings_recipe(config->entries, 0);
    printf("\nMeans of %d maze%s of %dx%d, corner to corner, from seed %" PRIu64
           ". Time is for carving alone.\n"
           "A corridor is the passages from one junction or dead end to the next.\n"
           "Uniform: a chi-square test finds each of the 192 square mazes of 3x3 equally likely.\n",
           count, plural((size_t)count), recipe.columns, recipe.rows, seed);
    for (guint i = 0; i < arguments->outputs->len; i++) {
        const char *path = arguments->outputs->pdata[i];
        g_autoptr(GBytes) poster =
            comparison_poster(batch, count, seed, measures, (Output)poster_format(path, report), report);
        if (poster && file_replace(path, poster, report))
            terminal_line(stdout, "Wrote %s", path);
    }
}
