/* Whether a maze's corridors are wide enough, and its labels large enough, for its reader. */
#pragma once

#include "book/composer.h"

/* False if the maze cannot be printed. */
bool check_maze_size(const Composer *composer, const Look *look, const Metrics *metrics, Size room);
/* Of the maze that was drawn from this mark on. */
void check_labels(const Composer *composer, const Look *look, guint first_mark);
