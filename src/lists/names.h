/* A person's name, from the ways in which lists write it. */
#pragma once

#include <stdbool.h>

typedef struct {
    char *whole, *first;
} Name;

/* Past a list's number or bullet, as in "3. Ada" and "- Ada". */
const char *without_marker(const char *text);
/* As in "LOVELACE Ada". */
bool has_capitals_first(const char *text);

Name name_of_parts(const char *first, const char *last, bool surname_stays_first);
Name name_as_written(const char *text);
/* From a name whose surname comes first. False if nothing shows where the surname ends. */
bool name_of_surname_first(const char *text, Name *name);
