#include "cli/terminal.h"

#include "cli/inputs.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { QUIET_MICROSECONDS = 300000, REDRAW_MICROSECONDS = 100000, BAR_WIDTH = 24 };

/* These belong to the process, of which there is one. */
static atomic_bool interrupted;
static gint64 next_redraw;
static bool bar_is_shown;

static void note_interruption(int signal_number G_GNUC_UNUSED) {
    interrupted = true;
}

static void show_progress(void *context G_GNUC_UNUSED, const char *stage, size_t done, size_t total) {
    gint64 now = g_get_monotonic_time();
    if (now < next_redraw)
        return;
    next_redraw = now + REDRAW_MICROSECONDS;
    char bar[BAR_WIDTH + 1] = {0};
    for (size_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i * total < done * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r%s [%s] %zu of %zu\033[K", stage, bar, done, total);
    bar_is_shown = true;
}

MazepressHost terminal_host(int jobs) {
    MazepressHost host = mazepress_system_host();
    host.read_file = inputs_read_file;
    host.threads = jobs;
    host.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    next_redraw = g_get_monotonic_time() + QUIET_MICROSECONDS;
    return host;
}

void terminal_catch_interruption(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool terminal_was_interrupted(void *context G_GNUC_UNUSED) {
    return interrupted;
}

void terminal_report(Report *report) {
    g_autofree char *text = report_format(report);
    fprintf(stderr, "%s%s", bar_is_shown ? "\r\033[K" : "", text);
    bar_is_shown = false;
    report_clear(report);
}

void terminal_line(FILE *stream, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *safe = printable(text);
    fprintf(stream, "%s\n", safe);
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}
