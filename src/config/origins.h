/* What was written for a key, and where. */
#pragma once

#include "config/specs.h"

/* Its index in KEYS. */
size_t key_row(const char *key);
/* The value as the user wrote it, or NULL. */
const Node *entry_value(const EntrySpec *entry, const char *key);
Origin entry_origin(const EntrySpec *entry, const char *key);
/* All 0 if the user did not write it. */
Place entry_place(const EntrySpec *entry, const char *key);
