/* Makes sure that a maze is as hard as was asked, or says what would be possible. */
#pragma once

#include "batch/plan.h"

/* `proportion` is that of the maze's frame, as for recipe_fit_cells. */
Maze *make_graded(Plan *plan, Recipe recipe, int proportion, bool may_resize, Report *report);
