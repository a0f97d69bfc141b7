/* From an entry's keys to its mazes' recipes. A change here changes what stored configs give. */
#pragma once

#include "config/settings.h"

/* The recipe for an entry's maze, all but its seed. */
Recipe settings_recipe(const Settings *settings, int index);
/* The height of a maze's frame on the page, for a width of 100. */
int settings_proportion(const Settings *settings);
