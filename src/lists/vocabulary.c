#include "lists/vocabulary.h"

#include <string.h>

char **words_in(const char *text) {
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) ||
            g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL)
            g_string_append_unichar(spaced, character);
        else if (spaced->len && spaced->str[spaced->len - 1] != ' ')
            g_string_append_c(spaced, ' ');
    }
    return g_strsplit(g_strchomp(spaced->str), " ", -1);
}

/* "First_Name:" and "firstname" are one. */
static char *key_of(const char *kind, const char *text) {
    g_auto(GStrv) words = words_in(text);
    g_autofree char *joined = g_strjoinv("", words);
    return g_strconcat(kind, " ", joined, NULL);
}

Vocabulary vocabulary_load(void) {
    g_auto(Report) report = {0};
    Vocabulary vocabulary = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(Document) document = document_asset("templates/rosters/words.yaml", &report);
    for (guint kind = 0; kind < node_count(document->root); kind++) {
        const Node *list = node_as_list(node_value(document->root, kind));
        for (guint i = 0; i < node_count(list); i++)
            g_hash_table_add(vocabulary.words,
                             key_of(node_key(document->root, kind)->text, node_item(list, i)->text));
    }
    return vocabulary;
}

bool vocabulary_has(const Vocabulary *vocabulary, const char *kind, const char *text) {
    g_autofree char *key = key_of(kind, text);
    return g_hash_table_contains(vocabulary->words, key);
}

void vocabulary_clear(Vocabulary *vocabulary) {
    g_hash_table_unref(vocabulary->words);
}
