/* A class list. */
#pragma once

#include "lists/roster_columns.h"

typedef struct {
    char *name, *first_name;
    char *label; /* the name, with a number if an earlier pupil has the same */
    Level level; /* or else a score, in tenths, or neither */
    int score;
    bool large_print;
} Pupil;

typedef struct {
    GArray *pupils;
    GPtrArray *notes; /* how it was read, for the summary */
} Roster;

/* The reading must be one of PUPILS. Where the config has a difficulty too, a column of levels is less surely
 * that of mazes. NULL with a report. */
Roster *roster_read(Reading *reading, bool has_other_difficulty);
void roster_free(Roster *roster);
/* By label, or by any part of a name that only one pupil has. NULL with a report. */
const Pupil *roster_find(const Roster *roster, const Node *wanted, Report *report);
