/* Progress, diagnostics and Ctrl-C. */
#pragma once

#include "batch/workers.h"

#include <stdio.h>

/* A crew that shows progress if standard error is a terminal. With `stops_gently`, the first Ctrl-C lets
 * the run tidy up, and only a second one kills it. */
Crew terminal_crew(int jobs, bool stops_gently);
/* Prints the diagnostics and empties the report. */
void terminal_report(Report *report);
/* printf for text that holds something of the user's. */
void terminal_line(FILE *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *plural(size_t count);
