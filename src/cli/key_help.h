/* The keys in words. */
#pragma once

#include <mazepress.h>

/* What a key means, takes and defaults to, as one sentence or so. */
char *describe_key(const MazepressKey *key);
/* Whether the key at this index is the first of its topic. */
bool opens_a_topic(size_t index);
/* As `mazepress list keys` shows them. */
void print_keys(void);
