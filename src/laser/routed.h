/* A maze for a router: grooves in a board, and the board's outline with its tabs. */
#pragma once

#include "laser/job_parts.h"
#include "laser/scaled_maze.h"

/* Changes the scale to suit the bit, unless the user has fixed it. */
bool make_routed(ScaledMaze *scaled, Job *job, Report *report);
