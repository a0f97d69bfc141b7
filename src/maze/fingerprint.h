#pragma once

#include "maze/maze.h"

/* A hash of the walls that is the same for a maze's mirror images and rotations, wherever its ends are.
 * It means nothing if cancelled. */
uint64_t maze_fingerprint(const Maze *maze);
