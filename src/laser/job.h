/* Turns a maze into all that is to be cut for it. */
#pragma once

#include "figure/figure.h"
#include "laser/job_parts.h"

const char *kit_piece_choices(int index);

/* `title` may be NULL. Gives NULL with a report if the settings cannot work for this maze, and NULL without
 * one if the work is cancelled. */
Job *job_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title, Report *report);
/* A copy of its one part, or all of a kit's parts side by side. */
Cutting *job_in_one_cutting(const Job *job);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)
