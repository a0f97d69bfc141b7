/* The boards of ID revision 0. */
#pragma once

#include "maze/maze.h"

Maze *retired_question_board_make(const Recipe *recipe, Grid *grid, Report *report);
