/* A config, with the template's defaults under it and the flags over it. */
#pragma once

#include "config/inputs.h"
#include "config/recipes.h"

/* A key given on the command line. */
typedef struct {
    const Field *key;
    const char *value;
} Flag;

typedef struct {
    const Host *host;
    Fonts *fonts;
    Settings top;
    Settings *entries; /* the top level itself, if there is no `mazes` */
    guint entry_count;
    TemplateFiles *template_files; /* NULL if they could not be read */
    GPtrArray *documents;
    Inputs *inputs;
    Roster *roster; /* or NULL */
    bool sets_text; /* for a command that prints words whatever the outputs are */
} Config;

/* Takes the document, which is NULL for flags alone. Faults go to the report, and reading carries on past
 * them so that one run tells them all. */
Config *config_new(const Host *host, Document *document, const Flag *flags, guint flag_count, Report *report);
void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

/* Moves diagnostics into `report`. One that only names a key is placed where the user wrote that key. */
void config_locate(const Config *config, Report *from, Report *report);
