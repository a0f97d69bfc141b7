/* A piece for measuring the kerf and trying the ball. Its window is cut into nine strips by ten cuts with no
 * allowance for the kerf, so when the strips are pushed to one end, the gap is ten kerfs wide. Below are two
 * slots for the ball, with a wall between them. */
#pragma once

#include "laser/job_parts.h"
#include "laser/scaled_maze.h"

bool make_test_piece(const ScaledMaze *scaled, Job *job, Report *report);
