#pragma once

#include "maze/level.h"

/* Opens a wall and closes a passage, again and again, and keeps each change that brings the score nearer
 * to the aim. The work is bounded, so it may stop short. */
void swap_toward(Maze *maze, Range aim, Random random);
