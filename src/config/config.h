/* Reads a config, with the template's defaults under it and the flags over it. */
#pragma once

#include "config/origins.h"

/* A key given on the command line, or as an override. */
typedef struct {
    const Field *key;
    const char *value;
} Flag;

/* Takes the document, which is NULL for flags alone. Faults go to the report, and reading carries on past
 * them so that one run tells them all. The Host is asked only for what sets keys: templates, themes, `rows`
 * and the names in folders of pictures. */
Config *config_new(const Host *host, Document *document, const Flag *flags, guint flag_count, Report *report);
void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

/* Where to show a fault in a key, which may be NULL: at its value, or else at its entry. */
Place config_place(const Config *config, const EntrySpec *entry, const char *key);

static inline bool config_has_pages(const Config *config) {
    return files_include(&config->files, OUTPUT_PDF) || files_include(&config->files, OUTPUT_PREVIEW) ||
           files_include(&config->files, OUTPUT_PAGES) || config->roster.pupil;
}

/* A DXF of a maze without `laser` has its lines. */
LaserSpec config_cut(const Config *config, const EntrySpec *entry);
/* It is wanted for an STL or, if `relief` is set, for a PNG of it. */
SolidSpec config_solid(const Config *config, const EntrySpec *entry);
/* Whether the title goes on the entry's cut or printed pieces. */
bool config_titles_pieces(const Config *config, const EntrySpec *entry);
/* Whether it is a kit, or the key `ball` was given. */
bool entry_has_ball(const EntrySpec *entry);
/* Whether the keys ask for a piece that a ball, a finger or a bit must fit. */
bool config_makes_a_board(const Config *config, const EntrySpec *entry);
