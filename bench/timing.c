#include "timing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ROUNDS = 41, MOST_WORKS = 3 };

static double now_ms(void) {
    return (double)g_get_monotonic_time() / 1000;
}

char *run_command(const char *command, Cost *cost) {
    g_auto(GStrv) words = NULL;
    GPid child = 0;
    int output = -1, status = 0;
    double began = now_ms();
    if (!g_shell_parse_argv(command, NULL, &words, NULL) ||
        !g_spawn_async_with_pipes(NULL, words, NULL,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                                      G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                  NULL, NULL, &child, NULL, &output, NULL, NULL))
        g_error("cannot run %s", command);
    GString *printed = g_string_new(NULL);
    char block[4096];
    for (ssize_t count; (count = read(output, block, sizeof block)) > 0;)
        g_string_append_len(printed, block, count);
    close(output);
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
        g_error("%s failed", command);
    *cost = (Cost){now_ms() - began, (double)usage.ru_maxrss * 1024 / 1e6};
    return g_string_free(printed, FALSE);
}

double figure_in(const char *output, const char *label) {
    const char *found = strstr(output, label);
    if (!found)
        g_error("no \"%s\" in:\n%s", label, output);
    return g_ascii_strtod(found + strlen(label), NULL);
}

static Cost cost_of(const Work *work) {
    Cost cost = {0};
    if (work->call) {
        double began = now_ms();
        work->call(work->context);
        cost.ms = now_ms() - began;
        return cost;
    }
    g_autofree char *output = run_command(work->command, &cost);
    if (work->figure)
        cost.ms = figure_in(output, work->figure);
    return cost;
}

static int compare_costs(const void *one, const void *other) {
    double a = ((const Cost *)one)->ms, b = ((const Cost *)other)->ms;
    return (a > b) - (a < b);
}

void race(const Work *works, Cost *costs, int count, int rounds) {
    g_assert(count <= MOST_WORKS && rounds <= MOST_ROUNDS);
    Cost samples[MOST_WORKS][MOST_ROUNDS];
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++)
            samples[i][round] = cost_of(&works[i]);
    for (int i = 0; i < count; i++) {
        qsort(samples[i], (size_t)rounds, sizeof(Cost), compare_costs);
        costs[i] = samples[i][rounds / 2];
    }
}
