/* The words that head and fill people's lists in many languages, from templates/rosters/words.yaml. */
#pragma once

#include "base/document.h"

typedef struct {
    Document *document;
    GHashTable *lists; /* sets of words, by name */
} Vocabulary;

Vocabulary vocabulary_load(void);
/* Whether the text as a whole, whatever its case, is in the list named `kind`. */
bool vocabulary_has(const Vocabulary *vocabulary, const char *kind, const char *text);
/* The text's words, folded, without punctuation. */
char **words_in(const char *text);
/* Whether such words begin with a phrase of the list. */
bool vocabulary_begins(const Vocabulary *vocabulary, const char *kind, char *const *words);
/* How many of them are in the list. */
guint vocabulary_count(const Vocabulary *vocabulary, const char *kind, char *const *words);
void vocabulary_clear(Vocabulary *vocabulary);
