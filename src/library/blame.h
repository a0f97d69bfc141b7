/* Which setting a diagnostic is about, for a client that shows it beside that setting. */
#pragma once

#include "config/config.h"

/* Gives a key and an entry to each diagnostic that has only a place, in the config's document, which may be
 * NULL, or in an override. Entries are then numbered as the user wrote them. */
void blame_keys(const Config *config, const Document *document, Report *report);
