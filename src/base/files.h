/* Reading the user's files, and writing ours whole or not at all. */
#pragma once

#include "base/host.h"
#include "base/report.h"

#define MEBIBYTE ((size_t)1 << 20)

/* The bytes are followed by a NUL. `named_at` is where the user named the file. */
GBytes *file_read(const Host *host, const char *path, size_t limit, Place named_at, Report *report);
typedef enum { PATH_IS_NOTHING, PATH_IS_FILE, PATH_IS_FOLDER } PathKind;
PathKind file_probe(const Host *host, const char *path);
/* A path as the user wrote it at `place`, which is relative to the file that it stands in. */
char *file_resolve(const char *path, Place place);
/* Writes a file that nobody is waiting to read. Returns 0 or an errno. */
int file_write(const char *path, GBytes *bytes);
/* Replaces `path` in one step. */
bool file_replace(const char *path, GBytes *bytes, Report *report);
void report_unwritable(Report *report, const char *path, int error_number);
