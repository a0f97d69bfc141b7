/* A config's mazes, made and ready to be drawn. */
#pragma once

#include "batch/distinct.h"
#include "batch/workers.h"
#include "config/config.h"
#include "laser/job.h"

typedef struct {
    const Config *config;
    const Crew *crew;
    Words *words;
    Template *template; /* NULL if no text is to be set */
    Printer *printer;
    Typesetter *typesetter;
    Avoided *avoided;
    Puzzle *puzzles;
    PuzzlePlace *places; /* by puzzle, for the manifest, which counts the PDF's pages */
    Job **jobs;          /* by puzzle, once the mazes are made; NULL for one that has no cut file */
    guint count;
} Batch;

/* Checks all that can be checked without making a maze. NULL if the report has a fault, old or new. */
Batch *batch_new(const Config *config, const Crew *crew, Report *report);
bool batch_make(Batch *batch, uint64_t seed, Report *report);
/* Runs a task, and places what it reports in the config. */
bool batch_run(const Batch *batch, const Task *task, Report *report);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static inline Design batch_design(const Batch *batch) {
    return (Design){batch->template, batch->printer, batch->words, batch->typesetter};
}

/* Short enough to type. */
uint64_t draw_seed(void);
uint64_t seed_or_draw(Seed seed);
