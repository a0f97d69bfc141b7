/* Each other file here is a libFuzzer target for one reader. `./run fuzz` runs them in a scratch folder. */
#pragma once

#include "base/report.h"

#include <mazepress.h>
#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void save_input(const char *path, const uint8_t *data, size_t size) {
    (void)remove(path); /* or GLib would leave the end of a longer input */
    g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                           0666, NULL));
}

static inline bool is_past(void *deadline) {
    return g_get_monotonic_time() > *(gint64 *)deadline;
}

/* No input may be a failure of ours, such as a maze that fails its proof, or garble a terminal. */
static inline void assert_no_failure(const Report *report) {
    g_autofree char *told = report_format(report);
    bool failed = report_has_failure(report) && !strstr(told, "interrupted");
    if (failed || !g_utf8_validate(told, -1, NULL) || strchr(told, '\033'))
        g_error("%s", told);
}

/* Reads and checks book.yaml and builds it without writing, for as long as it is worth waiting. */
static inline void try_saved_config(void) {
    enum { MICROSECONDS_TO_SPEND = 100000, MOST_CELLS = 10000 };
    gint64 deadline = G_MAXINT64;
    MazepressHost host = mazepress_system_host();
    host.context = &deadline;
    host.is_cancelled = is_past;
    g_auto(Report) report = {0};
    MazepressProject *project = mazepress_open(&(MazepressOptions){&host, "book.yaml"}, &report);
    if (project) {
        MazepressSummary summary = mazepress_summary(project);
        mazepress_suggest_seed(project, 1);
        deadline = g_get_monotonic_time() + MICROSECONDS_TO_SPEND;
        if ((double)summary.first_maze.columns * summary.first_maze.rows <= MOST_CELLS)
            mazepress_export_all(project, false, NULL, NULL, &report);
    }
    mazepress_close(project);
    assert_no_failure(&report);
}

static inline void try_config(const char *text, size_t size) {
    save_input("book.yaml", (const uint8_t *)text, size);
    try_saved_config();
}
