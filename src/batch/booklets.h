/* A folded booklet for each pupil, one after another in one PDF. */
#pragma once

#include "batch/batch.h"
#include "batch/staging.h"

static inline bool has_pupils_booklets(const Config *config) {
    return config->roster && config->top.book.booklet;
}

/* For the whole class, or for one pupil. Tells the puzzles their pages, and gives how many the PDF has. */
guint render_booklets(const Batch *batch, const Pupil *only, const char *name, Staging *staging,
                      Report *report);
