#pragma once

#include "config/config.h"

/* Warns of each key that the user set and that will have no effect. */
void warn_of_idle_keys(const Config *config, Report *report);
