/* The record of a run, which the next run and later volumes read. */
#pragma once

#include "base/host.h"
#include "laser/job.h"

#include <stdint.h>

#define MANIFEST_NAME "manifest.json"

typedef struct {
    char *id;
    int score; /* in tenths; 0 for none, like the pages */
    int page, answer_page;
    char *name;   /* of its pupil, or NULL */
    CutFacts cut; /* without strokes if it has no cut file */
} Record;

typedef struct {
    uint64_t seed;
    int pages;
    GPtrArray *files; /* relative to the output folder */
    GArray *mazes;    /* of Record, by number */
} Manifest;

Manifest *manifest_new(uint64_t seed);
/* NULL, with a report, if the text is not a manifest. Paths that could leave the folder are dropped. */
Manifest *manifest_parse(GBytes *bytes, const char *path, Place named_at, Report *report);
Manifest *manifest_load(const Host *host, const char *path, Place named_at, Report *report);
GBytes *manifest_encode(const Manifest *manifest);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)

static inline Record *manifest_record(const Manifest *manifest, guint index) {
    return &g_array_index(manifest->mazes, Record, index);
}
