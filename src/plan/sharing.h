/* The key `same-maze`: which pupils have the same mazes. */
#pragma once

#include "plan/entry.h"

/* Gives each shared entry its `original`: the first, if it is another, of those that come from the same entry
 * of the config and differ in nothing but their pupil. */
void find_originals(Entry *entries, guint count);
