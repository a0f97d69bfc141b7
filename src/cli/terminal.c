#include "cli/terminal.h"

#include "cli/inputs.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum {
    QUIET_MICROSECONDS = 300000,
    REDRAW_MICROSECONDS = 100000,
    LOG_MICROSECONDS = 30000000,
    BAR_WIDTH = 24
};

/* These belong to the process, of which there is one. */
static atomic_bool interrupted;
static gint64 next_redraw;
static atomic_bool bar_is_shown;

static void say_from_a_signal(const char *text) {
    int saved = errno;
    G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, text, strlen(text));
    errno = saved;
}

static void note_interruption(int signal_number) {
    interrupted = true;
    if (signal_number != SIGINT)
        return;
    say_from_a_signal(bar_is_shown ? "\r\033[K" : "");
    say_from_a_signal("Stopping. Press Ctrl-C again to stop at once.\n");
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

/* For a log or a pipe, where a bar cannot be redrawn. */
static void log_progress(void *context G_GNUC_UNUSED, const char *stage, size_t done, size_t total) {
    gint64 now = g_get_monotonic_time();
    if (now < next_redraw)
        return;
    next_redraw = now + LOG_MICROSECONDS;
    fprintf(stderr, "%s: %zu of %zu\n", stage, done, total);
}

MazepressHost terminal_host(int jobs) {
    MazepressHost host = mazepress_system_host();
    host.read_file = inputs_read_file;
    host.threads = MIN(jobs, (int)g_get_num_processors()); /* more would only take memory */
    bool has_terminal = isatty(STDERR_FILENO);
    host.progress = has_terminal ? show_progress : log_progress;
    next_redraw = g_get_monotonic_time() + (has_terminal ? QUIET_MICROSECONDS : LOG_MICROSECONDS);
    return host;
}

void terminal_catch_interruption(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* as it is under nohup */
        action.sa_flags = SA_RESTART;         /* a terminal that closes may send two */
        sigaction(SIGHUP, &action, NULL);
    }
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
