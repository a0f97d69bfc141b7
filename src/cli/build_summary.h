/* What `build` and `check` tell when they have succeeded. */
#pragma once

#include "manifest/manifest.h"

typedef struct {
    const char *folder;
    bool writes;        /* as `build` does, and `check` does not */
    Manifest *manifest; /* of the folder as the run leaves it */
    guint written, removed;
} Outcome;

void print_summary(const MazepressProject *project, const Outcome *outcome);
