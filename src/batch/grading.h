/* Makes sure that a maze is as hard as was asked, or says what would be possible. */
#pragma once

#include "batch/plan.h"

/* What the entry left open may be changed on the way: the size, and the ends of a maze of letters. */
Maze *make_graded(Plan *plan, Recipe recipe, const Settings *entry, Report *report);
