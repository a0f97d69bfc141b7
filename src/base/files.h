/* Reading the user's files, through the Host. */
#pragma once

#include "base/host.h"
#include "base/report.h"

#define MEBIBYTE ((size_t)1 << 20)

/* The bytes are followed by a NUL. `named_at` is where the user named the file. */
GBytes *file_read(const Host *host, const char *path, size_t limit, Place named_at, Report *report);
typedef enum { PATH_IS_NOTHING, PATH_IS_FILE, PATH_IS_FOLDER } PathKind;
PathKind file_probe(const Host *host, const char *path);
/* The names in a folder, in the order of their bytes. NULL, with a report, if it cannot be listed. */
GStrv file_list(const Host *host, const char *path, Place named_at, Report *report);
/* A path as the user wrote it at `place`, which is relative to the file that it stands in. */
char *file_resolve(const char *path, Place place);
