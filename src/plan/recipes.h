/* From an entry's keys to each of its mazes. A change here changes what stored configs give. */
#pragma once

#include "plan/entry.h"

/* After this many, any two of an entry's lists have been through every way that they can fall together. */
enum { MOST_DIFFERENT_RECIPES = LONGEST_CYCLE * LONGEST_CYCLE };

/* The normalized recipe of an entry's maze, all but its seed. */
Recipe entry_recipe(const Entry *entry, int index);
Look entry_look(const Entry *entry, int index);
/* NULL without a theme. */
const struct Scene *entry_scene(const Entry *entry, int index);
