/* A config's mazes, made and ready to be drawn. */
#pragma once

#include "base/workers.h"
#include "batch/distinct.h"
#include "config/config.h"

typedef struct {
    const Config *config;
    Words *words;
    Template *template; /* NULL if no text is to be set */
    Printer *printer;
    Typesetter *typesetter;
    Avoided *avoided;
    Puzzle *puzzles;
    guint count;
} Batch;

/* Checks all that can be checked without making a maze. NULL if the report has a fault, old or new. */
Batch *batch_new(const Config *config, Report *report);
/* If it fails or is cancelled, the mazes are not to be used, and it may be called again. */
bool batch_make(Batch *batch, uint64_t seed, Report *report);
/* Runs a task, and places what it reports in the config. */
bool batch_run(const Batch *batch, const Task *task, Report *report);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static inline Design batch_design(const Batch *batch) {
    return (Design){batch->template, batch->printer, batch->words, batch->typesetter};
}
