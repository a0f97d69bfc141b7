#pragma once

#include "maze/maze.h"

/* Gives each box of a maze that has its route a question, and each link an answer. False if this try has come
 * to nothing. */
bool question_board_label(Maze *maze, Random *random);
