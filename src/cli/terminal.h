/* Progress, diagnostics and Ctrl-C. */
#pragma once

#include "base/report.h"

#include <mazepress.h>
#include <stdio.h>

/* This machine, with progress as a bar on a terminal, and elsewhere as a line now and then. */
MazepressHost terminal_host(int jobs);
/* From now on Ctrl-C, SIGTERM and SIGHUP are only noted, so that the run can tidy up; a second Ctrl-C kills
 * it. */
void terminal_catch_interruption(void);
/* In the form of a Host's is_cancelled. */
bool terminal_was_interrupted(void *context);

/* Prints the diagnostics and empties the report. */
void terminal_report(Report *report);
/* printf for text that holds something of the user's. */
void terminal_line(FILE *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *plural(size_t count);
