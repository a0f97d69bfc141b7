/* `build` and `check`. */
#include "batch/build.h"
#include "cli/commands.h"
#include "cli/cut_facts.h"
#include "cli/terminal.h"

#include <inttypes.h>

static char *default_folder(const char *config_path) {
    g_autofree char *name = g_path_get_basename(config_path);
    char *dot = strrchr(name, '.');
    if (dot && strspn(name, ".") < (size_t)(dot - name))
        *dot = '\0';
    return g_build_filename("out", name, NULL);
}

static void print_scores(const Manifest *manifest) {
    int least = INT32_MAX, most = 0;
    for (guint i = 0; i < manifest->mazes->len; i++) {
        int score = manifest_record(manifest, i)->score;
        least = score ? MIN(least, score) : least;
        most = MAX(most, score);
    }
    if (most > least)
        printf(", scores %d.%d to %d.%d", least / 10, least % 10, most / 10, most % 10);
    else if (most)
        printf(", score %d.%d", most / 10, most % 10);
}

static void print_cuts(const Manifest *manifest) {
    enum { MOST_TOLD = 10 };
    guint count = 0;
    for (guint i = 0; i < manifest->mazes->len; i++) {
        g_autofree char *name = g_strdup_printf("Maze %u", i + 1);
        if (manifest_record(manifest, i)->cut.strokes && count++ < MOST_TOLD)
            print_cut_summary(stdout, name, &manifest_record(manifest, i)->cut);
    }
    if (count > MOST_TOLD)
        printf("The manifest has the figures of the other %u.\n", count - MOST_TOLD);
}

static void print_summary(const Config *config, const Outcome *outcome, const char *folder, bool wrote) {
    static const char *const ORIGINS[] = {[SEED_FROM_USER] = "",
                                          [SEED_FROM_MANIFEST] = " (kept from the folder's manifest)",
                                          [SEED_DRAWN] = " (newly drawn)"};
    const Manifest *manifest = outcome->manifest;
    if (config->roster)
        terminal_line(stdout, "%s", config->roster->account);
    if (outcome->reprint) {
        terminal_line(stdout, "%s %s/%s", wrote ? "Wrote" : "Checked", folder, outcome->reprint);
        return;
    }
    printf("%s %u maze%s", wrote ? "Made" : "Checked", manifest->mazes->len, plural(manifest->mazes->len));
    print_scores(manifest);
    printf(", from seed %" PRIu64 "%s.\n", manifest->seed, ORIGINS[outcome->seed_origin]);
    print_cuts(manifest);
    g_autofree char *book = g_build_filename(folder, "book.pdf", NULL);
    if (settings_wants(&config->top, OUTPUT_PDF))
        terminal_line(stdout, "The book %s %d page%s%s%s", wrote ? "has" : "would have", manifest->pages,
                      plural((size_t)manifest->pages), wrote ? ": " : ".", wrote ? book : "");
    Size leaf = book_trim(&config->top.book);
    if (config->top.book.booklet && settings_wants(&config->top, OUTPUT_PDF))
        printf("Print it on both sides of %.0f x %.0f mm paper, flipping on the %s edge, and fold.\n",
               2 * leaf.width / MM, leaf.height / MM,
               config->top.book.flip == FLIP_LONG_EDGE ? "long" : "short");
    if (wrote && outcome->has_key && settings_wants(&config->top, OUTPUT_PDF))
        terminal_line(stdout, "Its key: %s/answers.pdf", folder);
    g_autofree char *cover = g_build_filename(folder, "cover.pdf", NULL);
    if (wrote && config->top.book.cover && settings_wants(&config->top, OUTPUT_PDF))
        terminal_line(stdout, "Its cover: %s", cover);
    if (wrote && g_ptr_array_find_with_equal_func(manifest->files, "kit/assembly.pdf", g_str_equal, NULL))
        terminal_line(stdout, "The parts to cut, and assembly.pdf: %s/kit", folder);
    if (wrote)
        terminal_line(stdout, "Wrote %u file%s and the manifest in %s", outcome->written,
                      plural(outcome->written), folder);
    if (outcome->removed)
        printf("Removed %u file%s of the previous run.\n", outcome->removed, plural(outcome->removed));
}

static void run(const Arguments *arguments, bool writes, Report *report) {
    const char *path = arguments->operands->pdata[0];
    Document *document = document_load(&arguments->host, path, (Place){0}, report);
    if (!document)
        return;
    g_autoptr(Config) config = arguments_config(arguments, document, report);
    g_autofree char *folder = arguments->out ? g_strdup(arguments->out) : default_folder(path);
    Crew crew = terminal_crew(arguments->jobs, writes);
    g_auto(Outcome) outcome = {0};
    if (!build(config, &crew, folder, writes, &outcome, report))
        return;
    terminal_report(report);
    print_summary(config, &outcome, folder, writes);
}

void command_build(const Arguments *arguments, Report *report) {
    run(arguments, true, report);
}

void command_check(const Arguments *arguments, Report *report) {
    run(arguments, false, report);
}
