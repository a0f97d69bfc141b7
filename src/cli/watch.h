#pragma once

#include "maze/maze.h"

/* Reports why this recipe's maze cannot be watched here. */
void watch_check(const Recipe *recipe, Report *report);
/* Plays the carving in the terminal, and leaves the terminal as it was. */
void watch(const Maze *maze);
