/* How far a solved maze is from its brief, in cells. Less is better. */
#pragma once

#include "maze/design/brief.h"

int64_t score_fault(const Maze *maze, const Brief *brief);
/* Whether each solver finds it as hard as its score says, and no harder. */
int64_t effort_fault(const Maze *maze, const Brief *brief);
/* Both of those, and all else that the brief asks. */
int64_t whole_fault(const Maze *maze, const Brief *brief);
