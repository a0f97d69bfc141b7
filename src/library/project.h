/* What stands behind a MazepressProject. */
#pragma once

#include "export/publication.h"

#include <mazepress.h>

typedef struct MazepressProject {
    Host host;
    MazepressPurpose purpose;
    const Document *document; /* the config's own text, or NULL; it belongs to `config` */
    Config *config;
    Plan *plan;
    Batch *batch;      /* NULL if the maze is streamed */
    const Pupil *only; /* whom the key `pupil` names */
    uint64_t seed;
    MazepressSeedOrigin seed_origin;
    GPtrArray *notes; /* on what was read */
    /* Characters that no font has. The typesetter reports each once, but every later call must too. */
    Report missing_letters;

    /* Each of these is NULL until it is whole, so a failed or cancelled call leaves nothing half made. */
    Publication *publication;
    GPtrArray *final_notes; /* on what was made, too */
    GArray *files;          /* of OutputFile, for a book */
    MazepressMeasures *measures;
} Project;

/* A roster repeats the entries for each pupil. This gives one's number in `mazes`, or 0 without that key. */
static inline int written_entry(const Config *config, int index) {
    guint count = node_count(config->mazes);
    return count ? (int)((guint)index % count) + 1 : 0;
}
