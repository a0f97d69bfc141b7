/* A key has an effect when a row that is in use declares it: the row of a kind of puzzle, an algorithm, a
 * format, or a part of a book or a cut file. */
#pragma once

#include "export/key_use.h"

/* Such as "without a roster"; NULL if something reads the key. */
char *why_unread(const KeyUse *use, const char *key, bool is_turned_off);
