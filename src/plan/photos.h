/* Which of an entry's mazes are shaded by a photo, and whether they can show it. */
#pragma once

#include "config/config.h"
#include "plan/entry.h"

/* Why the maze has plain walls whatever its photo, as it follows "is not shown"; or NULL. */
const char *photo_obstacle(const Entry *entry, const Recipe *recipe, int index);
/* NULL if the maze has plain walls. */
const Photo *entry_photo(const Entry *entry, const Recipe *recipe, int index);
void check_photo(const Config *config, const Entry *entry, const Recipe *recipe, int index, Report *report);
