#pragma once

#include "config/config.h"

/* Warns of each key that the user set and that will have no effect. The design may be empty where there are
 * no pages. */
void warn_of_idle_keys(const Config *config, const Design *design, Report *report);
