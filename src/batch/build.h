/* A whole run, from a config to a folder of files. */
#pragma once

#include "batch/batch.h"
#include "batch/manifest.h"

typedef enum { SEED_FROM_USER, SEED_FROM_MANIFEST, SEED_DRAWN } SeedOrigin;

/* What there is to tell afterwards. */
typedef struct {
    Manifest *manifest;
    SeedOrigin seed_origin;
    guint written, removed;
    bool has_key;  /* in a file of its own */
    char *reprint; /* the one file written, if that was all */
} Outcome;

/* Without `writes`, it reports all that a build would and leaves the folder alone. */
bool build(const Config *config, const Crew *crew, const char *folder, bool writes, Outcome *outcome,
           Report *report);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)
