/* Writing files whole or not at all. */
#pragma once

#include "base/report.h"

/* Writes a file that nobody is waiting to read. Gives 0 or an errno. */
int file_write(const char *path, const void *data, size_t size);
/* Replaces `path` in one step. */
bool file_replace(const char *path, const void *data, size_t size, Report *report);
char *unwritable_message(const char *path, int error_number);
void report_unwritable(Report *report, const char *path, int error_number);
