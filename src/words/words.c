#include "words/words.h"

#include "base/assets.h"
#include "base/field.h"

#include <string.h>

#define LANGUAGES "templates/languages"
#define FORMAL_WORDING "templates/formal/%s.yaml"

DEFINE_LOCAL_CHOICES(value_choices, "title", "subtitle", "author", "count", "section", "section-number",
                     "first", "last", "number", "heading", "id", "level", "score", "page", "puzzle-page",
                     "answer-page", "answer-count", "isbn", "year", "owner", "blurb", "text", "picture",
                     "name", "first-name", "topic", "lesson", "instruction", "step", "from", "to", "examples",
                     "library", "who", "goal", "story", "volume", "ages", "day", "pupils")

struct Words {
    Document *document;
    GHashTable *labels;
    Document *formal; /* or NULL */
};

void values_set_number(Values *values, Value value, int number) {
    g_snprintf(values->digits[value], sizeof values->digits[value], "%d", number);
    values->text[value] = number ? values->digits[value] : NULL;
}

const char *language_choices(int index) {
    const char *code = asset_name(LANGUAGES, index);
    if (!code)
        return NULL;
    /* A file's first line is a comment that gives the language's other names. */
    g_autofree char *path = g_strdup_printf(LANGUAGES "/%s.yaml", code);
    const char *others = asset_text(path) + strlen("#");
    g_autofree char *names = g_strdup_printf("%s|%.*s", code, (int)strcspn(others, "\n"), others);
    return g_intern_string(names);
}

static const char *guess_label(const Words *words, const char *typed) {
    Guess guess = {.typed = typed};
    for (guint i = 0; words && i < node_count(words->document->root); i++)
        guess_offer(&guess, node_key(words->document->root, i)->text);
    return guess.best;
}

static void override_label(Words *words, const Node *key, const Node *value, GHashTable *seen,
                           Report *report) {
    const char *label = guess_label(words, key->text);
    if (!label || !spelled_as(key->text, label)) {
        Diagnostic *error = report_error(report, key->place, "unknown label \"%.60s\"", key->text);
        if (label)
            diagnostic_hint(error, "did you mean \"%s\"? `mazepress list labels` shows them all", label);
        else
            diagnostic_hint(error, "`mazepress list labels` shows them all");
    } else if (!g_hash_table_add(seen, (void *)label)) {
        report_repeated_key(key, report);
    } else if (expect_text(value, label, report) && words_check(NULL, value, report)) {
        g_hash_table_insert(words->labels, (void *)label, value->text);
    }
}

Words *words_load(const char *language, const Node *overrides, Report *report) {
    g_autofree char *path = g_strdup_printf(LANGUAGES "/%s.yaml", language);
    Words *words = g_new(Words, 1);
    *words = (Words){document_asset(path, report), g_hash_table_new(g_str_hash, g_str_equal)};
    const Node *shipped = words->document->root;
    for (guint i = 0; i < node_count(shipped); i++)
        g_hash_table_insert(words->labels, node_key(shipped, i)->text, node_value(shipped, i)->text);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (overrides && expect_map(overrides, report))
        for (guint i = 0; i < node_count(overrides); i++)
            override_label(words, node_key(overrides, i), node_value(overrides, i), seen, report);
    /* A user who changes the word for a maze wants it changed in the numbered heading too. */
    if (node_get(overrides, "maze") && !node_get(overrides, "numbered-maze")) {
        g_autoptr(GString) heading = g_string_new(words_label(words, "numbered-maze"));
        g_string_replace(heading, node_get(shipped, "maze")->text, words_label(words, "maze"), 1);
        g_hash_table_insert(words->labels, "numbered-maze", (void *)g_intern_string(heading->str));
    }
    return words;
}

bool language_has_formal_wording(const char *language) {
    g_autofree char *path = g_strdup_printf(FORMAL_WORDING, language);
    return asset_text(path) != NULL;
}

void words_make_formal(Words *words, const char *language, const Node *overrides, Report *report) {
    if (!language_has_formal_wording(language))
        return;
    g_autofree char *path = g_strdup_printf(FORMAL_WORDING, language);
    words->formal = document_asset(path, report);
    const Node *formal = words->formal->root;
    for (guint i = 0; i < node_count(formal); i++)
        if (!node_get(overrides, node_key(formal, i)->text))
            g_hash_table_insert(words->labels, node_key(formal, i)->text, node_value(formal, i)->text);
}

void words_free(Words *words) {
    if (!words)
        return;
    g_hash_table_unref(words->labels);
    document_free(words->document);
    document_free(words->formal);
    g_free(words);
}

const char *words_label(const Words *words, const char *label) {
    return g_hash_table_lookup(words->labels, label);
}

/* Copies plain text to `out` up to the next placeholder, and gives its name, or NULL at the end.
 * A doubled brace is a brace, and so is one that is never closed. */
static char *next_placeholder(const char **pattern, GString *out) {
    for (const char *at = *pattern; *at; at++) {
        const char *close = *at == '{' ? strpbrk(at + 1, "{}") : NULL;
        if (close && *close == '}') {
            *pattern = close + 1;
            return g_strndup(at + 1, (size_t)(close - at - 1));
        }
        g_string_append_c(out, *at);
        bool is_brace = *at == '{' || *at == '}';
        if (is_brace && at[1] == *at)
            at++;
    }
    return NULL;
}

static int value_named(const char *name) {
    for (int value = 0; value < VALUE_KINDS; value++)
        if (strcmp(name, value_choices(value)) == 0)
            return value;
    return -1;
}

static void report_unknown_placeholder(const Words *words, const char *name, Place place, Report *report) {
    Diagnostic *error = report_error(report, place, "unknown placeholder {%.60s}", name);
    const char *guess = choice_guess(value_choices, name);
    if (!guess)
        guess = guess_label(words, name);
    g_autofree char *all = choices_join(value_choices);
    if (guess)
        diagnostic_hint(error, "did you mean {%s}?", guess);
    else
        diagnostic_hint(error, "write {{ for a plain brace; the placeholders are %s", all);
}

bool words_check(const Words *words, const Node *pattern, Report *report) {
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *rest = pattern->text;
    while (true) {
        g_autofree char *name = next_placeholder(&rest, plain);
        if (!name)
            return true;
        bool is_known = value_named(name) >= 0 || (words && words_label(words, name));
        if (!is_known) {
            report_unknown_placeholder(words, name, pattern->place, report);
            return false;
        }
    }
}

bool words_has_values(const char *text) {
    g_autoptr(GString) plain = g_string_new(NULL);
    for (bool has_one = false;; has_one = true) {
        g_autofree char *name = next_placeholder(&text, plain);
        if (!name || value_named(name) < 0)
            return has_one && !name;
    }
}

/* The pattern has passed words_check, so a placeholder that is no value is a label, and that holds no label.
 */
static bool append_filled(GString *out, const Words *words, const char *pattern, const Values *values) {
    while (true) {
        g_autofree char *name = next_placeholder(&pattern, out);
        if (!name)
            return true;
        int value = value_named(name);
        if (value < 0) {
            if (!append_filled(out, NULL, words_label(words, name), values))
                return false;
        } else if (values->text[value] && *values->text[value]) {
            g_string_append(out, values->text[value]);
        } else {
            return false;
        }
    }
}

char *words_fill(const Words *words, const char *pattern, const Values *values) {
    GString *out = g_string_new(NULL);
    bool is_filled = append_filled(out, words, pattern, values);
    g_autofree char *text = g_strchomp(g_string_free(out, FALSE));
    return is_filled && *text ? g_steal_pointer(&text) : NULL;
}
