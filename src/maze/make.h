/* From a recipe to walls: carving, weaving, braiding, ends, and tuning to a difficulty. */
#pragma once

#include "maze/score.h"

/* NULL, with a report, if it cannot be made on the recipe's grid; or if the work was cancelled. */
Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report);
/* The same, but its loops are kept from opening other ways to the goal. */
Maze *maze_make_with_fair_loops(const Recipe *recipe, Grid *grid, Report *report);
/* Whether that gives another maze than maze_make does. */
bool fair_loops_matter(const Recipe *recipe);
/* NULL if every cell can be reached and there are just the loops that were meant; otherwise what is wrong. */
const char *maze_prove(const Maze *maze);
