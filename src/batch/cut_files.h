/* A batch's cut files: those of each maze, and the sheets and instructions that its kits share. */
#pragma once

#include "batch/formats.h"
#include "batch/staging.h"

/* Works out the Job of each puzzle that has one. */
bool make_jobs(Batch *batch, Report *report);
/* SVG or DXF. A kit has all of its parts in the one file. */
GBytes *encode_cut(const Subject *subject, Output output);
GBytes *encode_assembly(const Subject *subject, Report *report);
/* Everything under kit/. */
bool render_kits(const Batch *batch, Staging *staging, Report *report);
