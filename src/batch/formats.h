/* The files that show one maze. */
#pragma once

#include "batch/batch.h"
#include "output/pdf.h"

typedef struct {
    const Batch *batch;
    const Puzzle *puzzle;
    bool solved;
} Subject;

/* NULL for a maze that has no cut file. */
static inline Job *subject_job(const Subject *subject) {
    return subject->batch->jobs[subject->puzzle - subject->batch->puzzles];
}

/* A maze without `laser` may have a Job too, for a DXF alone. */
static inline bool subject_is_for_laser(const Subject *subject) {
    return subject->batch->config->entries[subject->puzzle->entry].laser.mode;
}

typedef struct {
    GBytes *(*encode)(const Subject *subject, Report *report); /* NULL if only a whole book has such a file */
    bool has_solved_twin; /* a build writes it twice, without the solution and with it */
    const char *(*objection)(const Recipe *recipe); /* why it cannot show such a maze, or NULL */
    bool is_cut;                                    /* for a maze with `laser`, it is a cut file */
} Format;

/* Each is named by output_choices, which is also its files' extension. */
extern const Format FORMATS[OUTPUT_COUNT];

/* Reports the format's objection. */
bool format_suits(Output output, const Recipe *recipe, Report *report);
PdfOptions batch_pdf_options(const Batch *batch, bool for_cover);
