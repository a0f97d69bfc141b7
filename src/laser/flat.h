/* A maze in one layer: lines, outlines or passages, with a backing or a frame. */
#pragma once

#include "laser/job_parts.h"
#include "laser/scaled_maze.h"

bool make_flat(const ScaledMaze *scaled, Job *job, Report *report);
/* Adds to the material a tab with a hole in it above the plate, if one is asked for. */
Region with_hanger(const ScaledMaze *scaled, Region material, Region plate);
