/* A maze's carving, played in the terminal. */
#pragma once

#include "base/report.h"

#include <mazepress.h>

/* Reports why the project's maze cannot be watched here, without making it. */
bool watch_check(MazepressProject *project, Report *report);
/* Leaves the terminal as it was. */
void watch(MazepressProject *project, Report *report);
