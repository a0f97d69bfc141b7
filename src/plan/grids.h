/* Grids are slow to build and never change, so the mazes of a run share them. Any thread may use this. */
#pragma once

#include "maze/maze.h"

typedef struct Grids Grids;
Grids *grids_new(void);
void grids_free(Grids *grids);

/* Checks the recipe, and makes its puzzle on a shared grid. */
Maze *grids_make(Grids *grids, const Recipe *recipe, Report *report);
