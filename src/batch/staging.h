/* A run's files gather out of sight, and replace the previous run's only when all are whole. */
#pragma once

#include "batch/manifest.h"

typedef struct Staging Staging;

/* Makes the folder if need be, and holds it against other runs. */
Staging *staging_open(const char *folder, Report *report);
/* Any thread may call this. `name` is relative to the output folder. It takes the bytes, which are NULL if
 * they could not be made. Without a Staging, as in a check, it only drops them. */
bool staging_take(Staging *staging, const char *name, GBytes *bytes, Report *report);
/* The names written so far, sorted. */
const GPtrArray *staging_names(Staging *staging);
/* Moves the files into place, removes the `stale` ones, and writes the manifest last; or else changes
 * nothing. Without a manifest, the folder's own is left alone. */
bool staging_commit(Staging *staging, const GPtrArray *stale, const Manifest *manifest, Report *report);
/* Discards what was not committed. */
void staging_free(Staging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)

/* The manifest of the last run into the folder, even one that was killed while it committed; or NULL. */
Manifest *previous_manifest(const Host *host, const char *folder, Report *report);
