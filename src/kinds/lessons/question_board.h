/* A board of questions, in which no question comes twice and each box of the route offers a choice. */
#pragma once

#include "maze/maze.h"

Maze *question_board_make(const Recipe *recipe, Grid *grid, Report *report);

/* With too few different answers for links that two boxes share, each box has two exits of its own, which
 * lead one way only. A side then has no label where it is not an exit. */
bool question_board_is_one_way(const Maze *maze);
