/* The named bands of the difficulty score. */
#pragma once

#include "maze/maze.h"

typedef enum { LEVEL_NONE, LEVEL_BEGINNER, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_EXPERT } Level;
const char *level_choices(int index);

/* LEVEL_NONE for a maze that the score does not suit. */
Level maze_level(const Maze *maze);
