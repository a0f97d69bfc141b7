/* A Recipe as text that can be printed on a page and typed back in. docs/ids.md gives the format. */
#pragma once

#include "maze/recipe.h"

enum { ID_SIZE = 160 };

/* The keys whose values an ID holds whole. */
#define ID_KEYS                                                                                              \
    "algorithm|size|count|difficulty|grid|braid|weave|pillars|ends|start|finish|hunt-scan|hunt-rate|"        \
    "eller-order|eller-join|eller-descend|growing-mix|lesson|step|from|to|number|range|currency|puzzle|"     \
    "floors|forks"
#define ID_IS_TOO_NEW "it comes from a later release of Mazepress"

typedef struct {
    char text[ID_SIZE];
} Id;

Id id_of(const Recipe *recipe);
/* Gives NULL, or why the text is not an ID. It does not know whether any kind of puzzle could make the
 * recipe: recipe_of_id does. */
const char *id_parse(const char *text, Recipe *recipe);
