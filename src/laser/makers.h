/* Each fills in a Job's parts, and those facts that cannot be read off them. */
#pragma once

#include "laser/bench.h"
#include "laser/job.h"

bool make_flat(Bench *bench, Job *job, Report *report);
bool make_kit(Bench *bench, Job *job, Report *report);
bool make_gauge(Bench *bench, Job *job, Report *report);
