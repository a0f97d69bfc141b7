/* A marble maze: a scored base, wall layers and a lid, with four screws through them all. */
#pragma once

#include "laser/job_parts.h"
#include "laser/scaled_maze.h"

/* Changes the scale to suit the ball, unless the user has fixed it. */
bool make_kit(ScaledMaze *scaled, Job *job, Report *report);
