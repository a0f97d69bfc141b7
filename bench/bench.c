/* The rows of docs/performance.md. Names on the command line choose among them. */
#include "plain_cairo.h"
#include "timing.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define MAZEPRESS "'" PROGRAM "' "
#define BUILD MAZEPRESS "build bench.yaml "
#define BOOK BUILD "--outputs pdf --answers-per-page 1 "
#define DESIGNED BOOK "--edition 2 --difficulty easy..expert "
#define THEMED BUILD "--edition 2 --template kids --theme ocean --cover true --outputs pdf "
#define SEEDED "fRndOld 0 nRandomSeed 1 "

static char *daedalus(const char *script) {
    return g_strdup_printf("'%s' '" SEEDED "%s'", g_getenv("DAEDALUS"), script);
}

static double kilobytes(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (double)status.st_size / 1000 : NAN;
}

/* Daedalus's generator assumes a 32-bit long. Built without one, it makes degenerate mazes, falsely fast. */
static bool makes_like_mazes(const char *ours, const char *theirs) {
    g_autofree char *script = g_strdup_printf("Size 401 401 0 1 %s AnalyzePassage", theirs),
                    *analysis = daedalus(script),
                    *stats =
                        g_strdup_printf(MAZEPRESS "maze --seed 1 --size 200 --algorithm %s --stats", ours);
    g_autofree char *their_figures = run_command(analysis, &(Cost){0}),
                    *our_figures = run_command(stats, &(Cost){0});
    return fabs(figure_in(their_figures, "Dead ends: ") - figure_in(our_figures, "dead-ends: ")) <
           0.05 * 200 * 200;
}

static void carving(void) {
    static const char *const NAMES[][2] = {{"backtracker", "Recursive"}, {"hunt-and-kill", "Perfect"},
                                           {"kruskal", "Kruskal"},       {"prim", "Prim"},
                                           {"true-prim", "Prim2"},       {"wilson", "Wilson"},
                                           {"eller", "Eller"},           {"division", "Division"},
                                           {"sidewinder", "Sidewinder"}, {"binary-tree", "Binary"}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *ours = g_strdup_printf(
                            MAZEPRESS "maze --seed 1 --size 2000 --ends none --algorithm %s --stats",
                            NAMES[i][0]),
                        *script = g_strdup_printf("Size 4001 4001 0 1 %s", NAMES[i][1]);
        bool compared = g_getenv("DAEDALUS") && makes_like_mazes(NAMES[i][0], NAMES[i][1]);
        g_autofree char *theirs = compared ? daedalus(script) : NULL,
                        *idle = compared ? daedalus("Size 4001 4001 0 1") : NULL;
        Cost costs[3];
        race((Work[]){{ours, "generation-ms: "}, {theirs}, {idle}}, costs, compared ? 3 : 1, 5);
        printf("Carving 2000x2000, %-14s %7.1f ms", NAMES[i][0], costs[0].ms);
        if (compared)
            printf(", Daedalus %6.0f ms: %.1f times faster\n", costs[1].ms - costs[2].ms,
                   (costs[1].ms - costs[2].ms) / costs[0].ms);
        else
            puts(g_getenv("DAEDALUS") ? "; Daedalus's share of dead ends is wrong" : "; DAEDALUS is not set");
    }
}

static void book(void) {
    g_autoptr(Pages) pages = pages_new(100);
    Cost costs[3];
    race((Work[]){{BOOK "--size 30x40 --out book"},
                  {.call = pdf_by_cairo, pages},
                  {BOOK "--difficulty easy..expert --out graded"}},
         costs, 3, 21);
    printf("A book of 100 with answers: %.1f ms, %.0f KB, %.0f MB of memory; Cairo %.0f ms, %.0f KB: %.1f "
           "times faster\n",
           costs[0].ms, kilobytes("book/book.pdf"), costs[0].peak_megabytes, costs[1].ms,
           (double)pages->bytes / 1000, costs[1].ms / costs[0].ms);
    printf("The same, graded easy..expert: %.1f ms: %.1f times slower\n", costs[2].ms,
           costs[2].ms / costs[0].ms);
}

static void designed(void) {
    Cost costs[3];
    race((Work[]){{DESIGNED "--out designed"},
                  {DESIGNED "--count 1000 --out designed-long"},
                  {MAZEPRESS "maze --seed 1 --edition 2 --difficulty expert --stats", "generation-ms: "}},
         costs, 3, 5);
    printf("A designed book of 100, graded easy..expert: %.0f ms; of 1000: %.1f times the time\n",
           costs[0].ms, costs[1].ms / costs[0].ms);
    printf("Designing one expert maze: %.1f ms\n", costs[2].ms);
}

static void themed(void) {
    Cost costs[3];
    race((Work[]){{THEMED "--count 50 --out color"},
                  {THEMED "--count 50 --black-ink true --out black"},
                  {THEMED "--count 500 --out color-long"}},
         costs, 3, 5);
    printf("A themed book of 50 with its cover: %.0f ms, %.0f KB; in black ink %.0f ms, %.0f KB\n",
           costs[0].ms, kilobytes("color/book.pdf"), costs[1].ms, kilobytes("black/book.pdf"));
    printf("A themed book of 500: %.1f times the time\n", costs[2].ms / costs[0].ms);
}

static void png(void) {
    g_autoptr(Pages) ours = pages_new(1), theirs = pages_new(1);
    for (int solved = 0; solved < 2; solved++) {
        Cost costs[2];
        race((Work[]){{.call = png_by_mazepress, ours}, {.call = png_by_cairo, theirs}}, costs, 2, 9);
        printf("A letter page as PNG%s: %.1f ms, %zu KB; Cairo %.0f ms, %zu KB: %.1f times faster\n",
               solved ? ", solved in colour" : "", costs[0].ms, ours->bytes / 1000, costs[1].ms,
               theirs->bytes / 1000, costs[1].ms / costs[0].ms);
        g_ptr_array_remove_index(ours->drawings, 0);
        g_ptr_array_remove_index(theirs->drawings, 0);
    }
}

static void svg(void) {
    bool compared = g_getenv("DAEDALUS");
    g_autofree char *theirs =
        compared ? daedalus("Size 61 81 0 1 For \"a\" 1 100 {Perfect MakeWire SaveVector \"d.svg\"}") : NULL;
    Cost costs[2];
    race((Work[]){{BUILD "--size 30x40 --outputs svg --answers none --out svg"}, {theirs}}, costs,
         1 + compared, 9);
    double largest = 0;
    for (int number = 1; number <= 100; number++) {
        g_autofree char *path = g_strdup_printf("svg/mazes/%03d.svg", number);
        largest = fmax(largest, kilobytes(path));
    }
    printf("100 SVGs: %.1f ms, the largest %.1f KB", costs[0].ms, largest);
    if (compared)
        printf("; Daedalus %.0f ms, %.0f KB: %.1f times faster\n", costs[1].ms, kilobytes("d.svg"),
               costs[1].ms / costs[0].ms);
    else
        puts("; DAEDALUS is not set");
}

static void jobs(void) {
    Cost costs[2];
    race((Work[]){{BUILD "--size 30x40 --outputs png --count 40 --out png --jobs 1"},
                  {BUILD "--size 30x40 --outputs png --count 40 --out png --jobs 2"}},
         costs, 2, 7);
    printf("80 PNGs: %.0f ms with one job, %.0f ms with two: %.2f times faster\n", costs[0].ms, costs[1].ms,
           costs[0].ms / costs[1].ms);
}

static void scaling(void) {
    Cost costs[3];
    race((Work[]){{BOOK "--size 30x40 --out usual"},
                  {BOOK "--size 30x40 --count 1000 --out long"},
                  {BOOK "--size 95x126 --out dense"}},
         costs, 3, 7);
    printf("Ten times the mazes: %.1f times the time, %.1f KB more memory a page\n",
           costs[1].ms / costs[0].ms, (costs[1].peak_megabytes - costs[0].peak_megabytes) * 1000 / 1800);
    printf("Ten times the cells: %.1f times the time\n", costs[2].ms / costs[0].ms);
}

static void huge(void) {
    Cost cost;
    race(&(Work){MAZEPRESS "maze --seed 1 --size 5000 --solution -o huge.png"}, &cost, 1, 1);
    printf("5000x5000, solved, as PNG: %.1f s, %.0f MB of memory\n", cost.ms / 1000, cost.peak_megabytes);
}

int main(int count, char **words) {
    /* A child starts with our own peak of memory, so the rows that measure memory come first. */
    static const struct {
        const char *name;
        void (*print)(void);
    } ROWS[] = {{"scaling", scaling}, {"book", book},       {"designed", designed},
                {"themed", themed},   {"png", png},         {"svg", svg},
                {"jobs", jobs},       {"carving", carving}, {"huge", huge}};
    if (!g_file_set_contents("bench.yaml", "title: Benchmark\nseed: 1\ncount: 100\n", -1, NULL))
        g_error("cannot write in this folder");
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++)
        if (count == 1 || g_strv_contains((const char *const *)words, ROWS[i].name)) {
            ROWS[i].print();
            fflush(stdout);
        }
    return 0;
}
