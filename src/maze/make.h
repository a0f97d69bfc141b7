/* From a recipe to walls: carving, weaving, braiding, ends, and tuning to a difficulty. */
#pragma once

#include "maze/maze.h"

/* NULL, with a report, if it cannot be made on the recipe's grid; or if the work was cancelled. */
Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report);
/* Finds the solution and the score of a maze that has its walls and its ends. */
void maze_solve(Maze *maze);
/* NULL if every cell can be reached and there are just the loops that were meant; otherwise what is wrong. */
const char *maze_prove(const Maze *maze);
