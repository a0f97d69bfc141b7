/* A run's files gather out of sight, and replace the previous run's only when all are whole. */
#pragma once

#include "manifest/manifest.h"

typedef struct Staging Staging;

/* Makes the folder if need be, holds it against other runs, and undoes what a killed one left half done. */
Staging *staging_open(const char *folder, Report *report);
/* Any thread may call this. `name` is relative to the output folder. Gives NULL, or why it could not. */
const char *staging_add(Staging *staging, const char *name, const void *data, size_t size);
/* Of the files added so far. */
const GPtrArray *staging_names(const Staging *staging);
/* Moves the files into place, removes the `stale` ones, and writes the manifest last; or else changes
 * nothing. Without a manifest, the folder's own is left alone. */
bool staging_commit(Staging *staging, const GPtrArray *stale, const Manifest *manifest, Report *report);
/* Discards what was not committed. */
void staging_free(Staging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)

/* The manifest of the last run into the folder, even one that was killed while it committed; or NULL. */
Manifest *previous_manifest(const Host *host, const char *folder, Report *report);
