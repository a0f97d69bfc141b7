/* What follows from an entry's keys taken together, such as the style that a photo brings with it. */
#pragma once

#include "config/specs.h"

/* Once all of its keys are read. */
void entry_settle(const Config *config, EntrySpec *entry);
