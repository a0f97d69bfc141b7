/* The files that this process has read, so that it never writes over one. A file is known by what it is and
 * not by its path, which a link or a "./" would change. */
#pragma once

#include "base/report.h"

#include <mazepress.h>

/* The system Host's read_file, which also notes the file. */
int inputs_read_file(void *context, const char *path, size_t limit, MazepressBytes *bytes);
bool is_an_input(const char *path);
/* False, with an error, if writing to the path would replace an input. */
bool inputs_allow_writing(const char *path, const char *cure, Report *report);
