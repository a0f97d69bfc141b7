/* What a theme does to a config: it has defaults for keys, as a template has. plan/theme.h reads the rest. */
#pragma once

#include "config/specs.h"

const char *theme_choices(int index);
/* A built-in theme or a file. NULL for `none`, or with a report. */
Document *theme_open(const Host *host, const Node *name, Report *report);
/* Whether a theme's default for a key may be used: the user has set neither it, nor a key that it might not
 * suit. */
bool theme_may_set(const EntrySpec *entry, const Field *key);
