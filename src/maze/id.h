/* A Recipe as text that can be printed on a page and typed back in. docs/ids.md gives the format. */
#pragma once

#include "maze/recipe.h"

enum { ID_SIZE = 160 };

typedef struct {
    char text[ID_SIZE];
} Id;

Id id_of(const Recipe *recipe);
/* Gives NULL, or why the text is not an ID. */
const char *id_parse(const char *text, Recipe *recipe);
/* The same, with a report. */
bool id_read(const char *text, Place place, Recipe *recipe, Report *report);
