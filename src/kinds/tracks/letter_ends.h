/* Where a road along letters begins and ends. */
#pragma once

#include "maze/maze.h"

/* At the two ends of the longest way, in the order of reading. With several lines, that way leads from the
 * first to the last. */
void letter_ends_place(Maze *maze);
