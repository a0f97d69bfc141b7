/* Works out where a class list's pupils begin, and what its columns hold. */
#pragma once

#include "lists/reading.h"
#include "maze/level.h"

typedef enum {
    COLUMN_NAME = COLUMN_SKIP + 1,
    COLUMN_FIRST,
    COLUMN_LAST,
    COLUMN_LEVEL,
    COLUMN_LARGE_PRINT,
    COLUMN_LAST_FIRST, /* the whole name, with the surname first */
    COLUMN_ROLES
} ColumnRole;

extern const Subject PUPILS;

/* False, with a report that names the key to set, if the list could be read in more than one way. */
bool roster_find_columns(Reading *reading);
/* The level that a cell names, or LEVEL_NONE. */
Level level_named(const Vocabulary *vocabulary, const char *text);
