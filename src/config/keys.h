/* The one table of keys. The parser, the flags, the help and the reference all come from it. */
#pragma once

#include "config/specs.h"

/* A key's tag is its topic. Those before TOPIC_BOOK may also stand in an entry of `mazes`. */
typedef enum {
    TOPIC_MAZE,
    TOPIC_ALGORITHM,
    TOPIC_LOOK,
    TOPIC_LESSON,
    TOPIC_LASER,
    TOPIC_SOLID,
    TOPIC_BOOK,
    TOPIC_PRINTING,
    TOPIC_CLASS,
    TOPIC_FILES,
    TOPIC_COUNT
} Topic;
const char *topic_choices(int index);

/* A key that may stand in an entry is read into an EntrySpec, and any other into the Config. */
extern const Field KEYS[];

static inline bool key_may_be_in_entry(const Field *key) {
    return key->tags < TOPIC_BOOK;
}

/* Finds a key as field_claim does, with hints for the names that people try instead. */
const Field *keys_claim(const Node *key, bool *seen, Report *report);
/* The key that a name which is not one most likely means, or NULL. */
const char *keys_guess(const char *typed);
