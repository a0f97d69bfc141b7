#pragma once

#include "library/project.h"

/* Makes the mazes and plans the pages and files, unless that is done. */
bool project_make(Project *project, Report *report);
/* The same, and reports an index past the last maze. */
bool project_make_maze(Project *project, size_t index, Report *report);
