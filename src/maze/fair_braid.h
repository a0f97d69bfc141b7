/* Loops that leave a maze as hard as it was. */
#pragma once

#include "maze/maze.h"

/* As `braid`, for a solved maze, but a wrong turn still leads nowhere, or at best a few steps along the
 * solution. The solution and the score are left to be found again. */
void braid_fairly(Maze *maze, Random random);
