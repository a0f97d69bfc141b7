/* Settings that take a key's effect away, whatever would read it. */
#pragma once

#include "export/key_use.h"

/* Such as "with ends: none"; NULL if none does. */
const char *why_overruled(const KeyUse *use, const char *key, bool is_turned_off);
