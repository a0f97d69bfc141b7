/* Making a puzzle's quick key, from its cells and its solution alone. */
#pragma once

#include "maze/maze.h"

/* Reports a puzzle that cannot have one. */
void quick_key_check(const Recipe *recipe, Report *report);
/* Without its caption. NULL if the puzzle is too small for two letters and a decoy. */
QuickKey *quick_key_make(const Maze *maze, Random *random);
