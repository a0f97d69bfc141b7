/* From an entry's keys to each of its mazes. A change here changes what stored configs give. */
#pragma once

#include "plan/entry.h"

/* The normalized recipe that an entry's keys give one of its mazes, all but its seed. */
Recipe entry_fresh_recipe(const Entry *entry, int index);
/* The same, unless same-mazes-as gives that maze. */
Recipe entry_recipe(const Entry *entry, int index);
/* After this many of its mazes, any two of its lists have been through every way that they can fall together.
 */
int entry_different_mazes(const Entry *entry);
int entry_longest_list(const Entry *entry);
Look entry_look(const Entry *entry, int index);
/* NULL without a theme. */
const struct Scene *entry_scene(const Entry *entry, int index);
