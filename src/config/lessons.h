#pragma once

#include "config/settings.h"

/* Reads the keys that the entry's lesson needs into its recipe. Gives the material that they make, if the
 * lesson has any; marks the entry faulty if they will not do. */
Material *lesson_read(const Host *host, Settings *entry, Report *report);
/* The same for a recipe from an ID, whose material must be given again. */
Material *lesson_read_again(const Host *host, Settings *entry, Report *report);
