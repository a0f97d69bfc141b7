/* The keys that a row of some table reads, written between bars: "hunt-scan|hunt-rate". */
#pragma once

#include <stdbool.h>
#include <string.h>

/* NULL is an empty list. */
static inline bool key_list_has(const char *list, const char *key) {
    size_t key_length = strlen(key);
    while (list && *list) {
        size_t length = strcspn(list, "|");
        if (length == key_length && memcmp(list, key, length) == 0)
            return true;
        list += length;
        list += strspn(list, "|");
    }
    return false;
}

/* A part of the product, and the keys that it reads. A key has no effect unless a part that reads it is in
 * use. */
typedef struct {
    bool in_use;
    const char *name; /* as it follows "without" in a warning */
    const char *keys;
} KeyReader;
