#pragma once

#include "maze/maze.h"

/* The wrong turns that leave a maze's solution. */
uint32_t count_forks(const Maze *maze);
