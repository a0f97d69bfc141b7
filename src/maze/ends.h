/* Where a maze starts and finishes. */
#pragma once

#include "maze/maze.h"

/* Reports a start or finish that is not a cell of the grid. */
bool ends_check(const Recipe *recipe, const Grid *grid, Report *report);
void ends_place(Maze *maze, Random random);
