/* Medians of things timed in turn, so that a busy moment falls on both sides of a ratio. */
#pragma once

#include <glib.h>

typedef struct {
    double ms, peak_megabytes;
} Cost;

typedef struct {
    const char *command;  /* a whole command, split as a shell would; or else */
    const char *figure;   /* the name of a time that the command prints, to count in place of its own */
    void (*call)(void *); /* or work in this process */
    void *context;
} Work;

/* Runs a command to its end, and gives what it printed. A failure ends the benchmark. */
char *run_command(const char *command, Cost *cost);
/* The number after `label` in a command's output. */
double figure_in(const char *output, const char *label);
void race(const Work *works, Cost *costs, int count, int rounds);
