/* A lesson that follows the items of its material in order: the letters of an alphabet, or words. */
#pragma once

#include "puzzle/kind.h"

void trail_choose_size(Recipe *recipe, Room room);
void trail_check(const Recipe *recipe, Report *report);
Maze *trail_make(const Recipe *recipe, Grid *grid, Report *report);
/* Of revision 0. */
Maze *retired_trail_make(const Recipe *recipe, Grid *grid, Report *report);
const char *trail_prove(const Maze *maze);
