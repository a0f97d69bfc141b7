/* Each of these gives the boxes of a maze that has its route a question, and the links their answers. False
 * if this try has come to nothing. */
#pragma once

#include "maze/maze.h"

/* Tells answers apart by their spelling. */
bool question_board_label(Maze *maze, Random *random);
/* Tells them apart by their value. */
bool question_board_label_by_value(Maze *maze, Random *random);
/* Gives each box two exits of its own, which lead one way only. Two different answers are enough for that. */
bool question_board_label_one_way(Maze *maze, Random *random);

/* Whether its links are such exits. A side then has no label where it is not an exit. */
bool question_board_is_one_way(const Maze *maze);
