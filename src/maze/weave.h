#pragma once

#include "maze/maze.h"

/* Leads passages under others, and closes as many elsewhere. The maze gets a grid of its own, in which the
 * two ends of each tunnel are neighbours. If cancelled, the maze can only be freed. */
void weave(Maze *maze, Random random);
