/* Works out where a class list's pupils begin, and what its columns hold. */
#pragma once

#include "lists/table.h"
#include "lists/vocabulary.h"
#include "maze/level.h"

/* The keys that settle what the file leaves open. */
typedef struct {
    const Node *columns;
    int header; /* how many rows stand above the first pupil; -1 if it was not said */
} RosterLayout;

typedef enum {
    COLUMN_SKIP,
    COLUMN_NAME,
    COLUMN_FIRST,
    COLUMN_LAST,
    COLUMN_LEVEL,
    COLUMN_LARGE_PRINT,
    COLUMN_ROLES
} ColumnRole;

typedef struct {
    guint first_row;
    const Row *header; /* or NULL */
    uint8_t roles[MOST_COLUMNS];
    bool surname_first;
} Columns;

/* False, with a report that names the key to set, if the list could be read in more than one way. */
bool columns_find(Table *table, RosterLayout layout, const Vocabulary *vocabulary, Columns *columns,
                  Report *report);
/* The level that a cell names, or LEVEL_NONE. */
Level level_named(const Vocabulary *vocabulary, const char *text);
