#pragma once

#include "batch/batch.h"
#include "batch/manifest.h"
#include "batch/staging.h"

/* Reports that the pupil had other mazes in the earlier run, which may be NULL. */
bool reprint_matches(const Batch *batch, const Pupil *pupil, const Manifest *earlier, Report *report);

/* Writes one pupil's sheets. Gives the file's name within the folder, or NULL. */
char *render_reprint(const Batch *batch, const Pupil *pupil, Staging *staging, Report *report);
