/* Work on every core, with results taken in order, so that nothing depends on how many cores there are. */
#pragma once

#include "base/report.h"

#include <signal.h>

/* How a run is carried out. */
typedef struct {
    int jobs;
    const volatile sig_atomic_t *interrupted;                       /* may be NULL */
    void (*progress)(const char *stage, size_t done, size_t total); /* may be NULL */
} Crew;

typedef struct {
    const char *stage;
    size_t count;
    void *context;
    /* Called on any thread. */
    void *(*work)(void *context, size_t index, Report *report);
    /* Called with each result in order, on one thread at a time. May be NULL. */
    void (*take)(void *context, size_t index, void *result);
} Task;

/* Stops early at a failure or an interruption, but not at a fault in the config, so that all are told. */
bool workers_run(const Crew *crew, const Task *task, Report *report);
