#include "cli/dispatch.h"

#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

/* GLib would abort when memory runs out. This may be called in that state, so it allocates nothing. */
static void die(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED, const char *message,
                void *data G_GNUC_UNUSED) {
    bool memory = strstr(message, "allocat");
    fprintf(stderr, "mazepress: error: %s\n",
            memory ? "out of memory\nhint: try fewer or smaller mazes, or --jobs 1" : message);
    _exit(1);
}

int main(int count G_GNUC_UNUSED, char **words) {
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, die, NULL);
    g_log_set_handler(NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, die, NULL);
    signal(SIGPIPE, SIG_IGN); /* both arrive as errors from write instead */
    signal(SIGXFSZ, SIG_IGN);
    return run_command_line(words + 1);
}
