/* A maze in one layer: lines, outlines or passages, with a backing or a frame. */
#pragma once

#include "laser/job_parts.h"
#include "laser/scaled_maze.h"

bool make_flat(const ScaledMaze *scaled, Job *job, Report *report);
