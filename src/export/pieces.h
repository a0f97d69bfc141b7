/* A batch's mazes as things to be made: cut files, and pieces for a 3D printer. */
#pragma once

#include "export/batch.h"
#include "laser/job.h"
#include "solid/solid.h"

/* Fills in those that are wanted, by puzzle. False if one fails or the work is cancelled. */
bool pieces_make(const Batch *batch, Job **jobs, Solid **solids, Report *report);
