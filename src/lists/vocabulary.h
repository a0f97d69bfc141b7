/* The words that head and fill a class list's columns in many languages, from templates/rosters/words.yaml.
 */
#pragma once

#include "base/document.h"

typedef struct {
    GHashTable *words; /* each after the name of its list */
} Vocabulary;

Vocabulary vocabulary_load(void);
/* Whether the text as a whole, whatever its case, is in the list named `kind`. */
bool vocabulary_has(const Vocabulary *vocabulary, const char *kind, const char *text);
/* The text's words, folded, without punctuation. */
char **words_in(const char *text);
void vocabulary_clear(Vocabulary *vocabulary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Vocabulary, vocabulary_clear)
