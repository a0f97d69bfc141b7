/* Work on the Host's threads, with results taken in order, so that nothing depends on how many there are. */
#pragma once

#include "base/host.h"
#include "base/report.h"

typedef struct {
    const char *stage; /* for the Host's progress */
    size_t count;
    void *context;
    /* Called on any thread. */
    void *(*work)(void *context, size_t index, Report *report);
    /* Called with each result in order, on one thread at a time. May be NULL. */
    void (*take)(void *context, size_t index, void *result);
} Task;

/* Stops early at a failure, but not at a fault in the config, so that all are told. The calling thread must
 * be watching the Host: if any thread is cancelled, so is this one, and the result is false. */
bool workers_run(const Host *host, const Task *task, Report *report);
