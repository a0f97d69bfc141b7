/* Makes sure that a maze is as hard as was asked, or says what would be possible. */
#pragma once

#include "plan/entry.h"
#include "plan/grids.h"

/* What the entry left open may be changed on the way: the size, and the ends of a maze of letters. */
Maze *make_graded(Grids *grids, Recipe recipe, const Entry *entry, Report *report);
/* The median score of such mazes. They are made from fixed seeds, so that it depends on nobody in the class.
 */
int typical_score(Grids *grids, Recipe recipe);
