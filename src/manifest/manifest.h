/* The record of a run, which the next run and later volumes read. */
#pragma once

#include "base/host.h"
#include "base/report.h"

#include <mazepress.h>

#define MANIFEST_NAME "manifest.json"

/* What a manifest says of one maze. */
typedef struct {
    char *id;
    int score; /* in tenths; 0 for none, like the pages */
    int page, answer_page;
    char *name; /* of its pupil, or NULL */
    char *code; /* of its quick key, or NULL; this and the rest are written, but not read back */
    MazepressCut cut;
    MazepressSolid solid;
} Record;

typedef struct {
    uint64_t seed;
    int edition;
    int pages;
    GPtrArray *files; /* relative to the output folder */
    GArray *mazes;    /* of Record, by number */
    GArray *sheets;   /* of MazepressSheet; they are written, but not read back */
} Manifest;

Manifest *manifest_new(uint64_t seed, int edition, int pages);
void manifest_add_maze(Manifest *manifest, const MazepressMaze *maze);
void manifest_add_sheet(Manifest *manifest, const MazepressSheet *sheet);
void manifest_add_file(Manifest *manifest, const char *name);
void manifest_sort_files(Manifest *manifest);

/* NULL, with a report, if the text is not a manifest. Paths that could leave the folder are dropped. */
Manifest *manifest_parse(GBytes *bytes, const char *path, Place named_at, Report *report);
Manifest *manifest_load(const Host *host, const char *path, Place named_at, Report *report);
/* The same from a path that may be the folder that has one. */
Manifest *manifest_find(const Host *host, const char *path, Place named_at, Report *report);
GBytes *manifest_encode(const Manifest *manifest);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)

static inline Record *manifest_record(const Manifest *manifest, guint index) {
    return &g_array_index(manifest->mazes, Record, index);
}
