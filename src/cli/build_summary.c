#include "cli/build_summary.h"

#include "base/geometry.h"
#include "cli/cut_facts.h"
#include "cli/terminal.h"

#include <inttypes.h>

/* The first whose name begins so, or NULL. */
static const char *find_file(const MazepressProject *project, const char *beginning) {
    for (size_t i = 0; mazepress_file_name(project, i); i++)
        if (g_str_has_prefix(mazepress_file_name(project, i), beginning))
            return mazepress_file_name(project, i);
    return NULL;
}

static void print_scores(const Manifest *manifest) {
    int least = INT32_MAX;
    int most = 0;
    for (guint i = 0; i < manifest->mazes->len; i++) {
        int score = manifest_record(manifest, i)->score;
        if (score)
            least = MIN(least, score);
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
        const MazepressCut *cut = &manifest_record(manifest, i)->cut;
        const MazepressSolid *solid = &manifest_record(manifest, i)->solid;
        if (!cut->strokes && solid->width == 0)
            continue;
        count++;
        if (count > MOST_TOLD)
            continue;
        g_autofree char *name = g_strdup_printf("Maze %u", i + 1);
        if (cut->strokes)
            print_cut_summary(stdout, name, cut);
        if (solid->width > 0)
            print_solid_summary(stdout, name, solid);
    }
    if (count > MOST_TOLD)
        printf("The manifest has the figures of the other %u.\n", count - MOST_TOLD);
}

static void print_sheets(const GArray *sheets) {
    enum { MOST_TOLD = 10 };
    for (guint i = 0; i < MIN(sheets->len, MOST_TOLD); i++) {
        const MazepressSheet *sheet = &g_array_index(sheets, MazepressSheet, i);
        printf("%s: %d %s%s on %g x %g mm, using %.0f%% of it.\n", sheet->name, sheet->parts,
               sheet->is_for_lids ? "lid" : "part", plural((size_t)sheet->parts), sheet->width, sheet->height,
               100 * sheet->used);
    }
    if (sheets->len > MOST_TOLD)
        printf("The manifest has the other %u sheets.\n", sheets->len - MOST_TOLD);
}

static void print_book(const MazepressSummary *summary, const char *name, const Outcome *outcome) {
    g_autofree char *path = g_build_filename(outcome->folder, name, NULL);
    int pages = summary->pdf_pages;
    if (outcome->writes)
        terminal_line(stdout, "The book has %d page%s: %s", pages, plural((size_t)pages), path);
    else
        printf("The book would have %d page%s.\n", pages, plural((size_t)pages));
    if (summary->booklet.sheet_width > 0)
        printf("Print it on both sides of %.0f x %.0f mm paper, flipping on the %s edge, and fold.\n",
               summary->booklet.sheet_width / MM, summary->booklet.sheet_height / MM,
               summary->booklet.flips_on_long_edge ? "long" : "short");
}

static void print_files(const MazepressProject *project, const Outcome *outcome) {
    static const struct {
        const char *pattern, *what;
        bool is_folder;
    } NOTABLE[] = {{"book-*.pdf", "In another size"},
                   {"answers*.pdf", "Its answers"},
                   {"quick-key.pdf", "Its quick key"},
                   {"cover*.pdf", "Its cover"},
                   {"pages*/001.png", "Its pages as pictures", true},
                   {"print/001.stl", "The pieces to print", true},
                   {"kit/assembly.pdf", "The parts to cut, and assembly.pdf", true}};
    const char *first_book = find_file(project, "book");
    for (size_t row = 0; row < G_N_ELEMENTS(NOTABLE); row++)
        for (size_t i = 0; mazepress_file_name(project, i); i++) {
            const char *name = mazepress_file_name(project, i);
            if (name == first_book || !g_pattern_match_simple(NOTABLE[row].pattern, name))
                continue;
            g_autofree char *where = NOTABLE[row].is_folder ? g_path_get_dirname(name) : g_strdup(name);
            g_autofree char *path = g_build_filename(outcome->folder, where, NULL);
            terminal_line(stdout, "%s: %s", NOTABLE[row].what, path);
        }
    terminal_line(stdout, "Wrote %u file%s and the manifest in %s", outcome->written,
                  plural(outcome->written), outcome->folder);
    if (outcome->removed)
        printf("Removed %u file%s of the previous run.\n", outcome->removed, plural(outcome->removed));
}

void print_summary(const MazepressProject *project, const Outcome *outcome) {
    static const char *const ORIGINS[] = {[MAZEPRESS_SEED_GIVEN] = "",
                                          [MAZEPRESS_SEED_SUGGESTED] = " (kept from the folder's manifest)",
                                          [MAZEPRESS_SEED_NEW] = " (newly drawn)"};
    MazepressSummary summary = mazepress_summary(project);
    for (const char *const *note = summary.notes; *note; note++)
        terminal_line(stdout, "%s", *note);
    if (summary.reprint.pupil) {
        for (size_t i = 0; mazepress_file_name(project, i); i++)
            terminal_line(stdout, "%s %s/%s", outcome->writes ? "Wrote" : "Checked", outcome->folder,
                          mazepress_file_name(project, i));
        return;
    }
    printf("%s %zu maze%s", outcome->writes ? "Made" : "Checked", summary.maze_count,
           plural(summary.maze_count));
    print_scores(outcome->manifest);
    printf(", from seed %" PRIu64 "%s.\n", summary.seed, ORIGINS[summary.seed_origin]);
    print_cuts(outcome->manifest);
    print_sheets(outcome->manifest->sheets);
    const char *book = find_file(project, "book");
    if (book)
        print_book(&summary, book, outcome);
    if (outcome->writes)
        print_files(project, outcome);
}
