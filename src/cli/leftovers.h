/* What becomes of the previous run's files that this run did not write again. */
#pragma once

#include "manifest/manifest.h"

/* Gives those that show mazes which are gone. The others are added to the new manifest's files. */
GPtrArray *sort_out_leftovers(const Manifest *previous, Manifest *current, const char *folder);
/* Warns of those that stay, and would mislead. `written` names this run's own files. */
void warn_of_leftovers(const Manifest *previous, const Manifest *current, const GPtrArray *written,
                       const char *folder, Report *report);
