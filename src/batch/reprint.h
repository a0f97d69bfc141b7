#pragma once

#include "batch/batch.h"
#include "batch/staging.h"

/* Writes one pupil's sheets. Gives the file's name within the folder, or NULL. */
char *render_reprint(const Batch *batch, const Pupil *pupil, Staging *staging, Report *report);
