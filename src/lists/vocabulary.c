#include "lists/vocabulary.h"

#include <string.h>

enum { LONGEST_PHRASE = 4 }; /* words */

/* Appends the text's words, folded, with `gap` between them. */
static void append_words(GString *out, const char *text, const char *gap) {
    g_autofree char *folded = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
    size_t start = out->len;
    bool is_after_word = false;
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character) &&
            g_unichar_type(character) != G_UNICODE_OTHER_SYMBOL) {
            is_after_word = out->len > start;
            continue;
        }
        if (is_after_word)
            g_string_append(out, gap);
        is_after_word = false;
        g_string_append_unichar(out, character);
    }
}

char **words_in(const char *text) {
    g_autoptr(GString) spaced = g_string_new(NULL);
    append_words(spaced, text, " ");
    return g_strsplit(spaced->str, " ", -1);
}

/* "First_Name:" and "firstname" are one. */
static char *key_of(const char *text) {
    GString *key = g_string_new(NULL);
    append_words(key, text, "");
    return g_string_free(key, FALSE);
}

Vocabulary vocabulary_load(void) {
    g_auto(Report) report = {0};
    return (Vocabulary){
        document_asset("templates/rosters/words.yaml", &report),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref)};
}

/* A file needs few of the lists, so each is indexed when it is first asked for. */
static GHashTable *list_named(const Vocabulary *vocabulary, const char *kind) {
    GHashTable *list = g_hash_table_lookup(vocabulary->lists, kind);
    if (list)
        return list;
    list = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) entries = g_strsplit(node_get(vocabulary->document->root, kind)->text, ",", -1);
    for (char **entry = entries; *entry; entry++)
        g_hash_table_add(list, key_of(*entry));
    g_hash_table_insert(vocabulary->lists, g_strdup(kind), list);
    return list;
}

bool vocabulary_has(const Vocabulary *vocabulary, const char *kind, const char *text) {
    g_autofree char *key = key_of(text);
    return g_hash_table_contains(list_named(vocabulary, kind), key);
}

bool vocabulary_begins(const Vocabulary *vocabulary, const char *kind, char *const *words) {
    GHashTable *list = list_named(vocabulary, kind);
    g_autoptr(GString) phrase = g_string_new(NULL);
    for (int i = 0; i < LONGEST_PHRASE && words[i]; i++)
        if (g_hash_table_contains(list, g_string_append(phrase, words[i])->str))
            return true;
    return false;
}

guint vocabulary_count(const Vocabulary *vocabulary, const char *kind, char *const *words) {
    GHashTable *list = list_named(vocabulary, kind);
    guint count = 0;
    for (; *words; words++)
        if (g_hash_table_contains(list, *words))
            count++;
    return count;
}

void vocabulary_clear(Vocabulary *vocabulary) {
    g_clear_pointer(&vocabulary->lists, g_hash_table_unref);
    g_clear_pointer(&vocabulary->document, document_free);
}
