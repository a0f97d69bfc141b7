#include "image/library.h"

#include <string.h>

#include "base/field.h"

#define PREFIX "noto-"
#define HOW_TO_INSTALL "the .deb has it, and in a checkout `./run pictures` installs it"
enum { LONGEST_NAME = 100 };

static GBytes *supplied(const Host *host, const char *file) {
    MazepressBytes bytes = {0};
    if (!host || !host->supply_picture || !host->supply_picture(host->context, file, &bytes))
        return NULL;
    return g_bytes_new_take(bytes.data, bytes.size);
}

/* In lower case, with a hyphen for each character that is no letter or digit. It cannot be a path. */
static char *hyphenated(const char *text) {
    return g_strcanon(g_ascii_strdown(text, -1), G_CSET_a_2_z G_CSET_DIGITS, '-');
}

GBytes *library_picture(const Host *host, const char *name) {
    if (strlen(name) > LONGEST_NAME)
        return NULL;
    g_autofree char *plain = hyphenated(name);
    g_autofree char *file =
        g_strconcat(g_str_has_prefix(plain, PREFIX) ? plain + strlen(PREFIX) : plain, ".svg", NULL);
    return supplied(host, file);
}

/* NULL if there is no library. */
static GStrv index_lines(const Host *host) {
    g_autoptr(GBytes) index = supplied(host, "index.txt");
    if (!index)
        return NULL;
    size_t size = g_bytes_get_size(index);
    g_autofree char *text = g_strndup(size ? g_bytes_get_data(index, NULL) : "", size);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

/* Whether each of the words begins a word of the text. */
static bool has_all(const char *text, size_t length, const char *words) {
    g_autofree char *part = g_strndup(text, length);
    return g_str_match_string(words, part, FALSE);
}

static char *search_lines(char **lines, const char *words) {
    GString *by_name = g_string_new(NULL);
    g_autoptr(GString) by_others = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        if (has_all(*line, strcspn(*line, "\t"), words))
            g_string_append_printf(by_name, "%s\n", *line);
        else if (has_all(*line, strlen(*line), words))
            g_string_append_printf(by_others, "%s\n", *line);
    }
    return g_string_free(g_string_append(by_name, by_others->str), FALSE);
}

bool library_check(const Host *host, Place needed_at, Report *report) {
    g_autoptr(GBytes) index = supplied(host, "index.txt");
    if (!index)
        diagnostic_hint(report_error(report, needed_at, "the picture library is not installed"),
                        HOW_TO_INSTALL);
    return index != NULL;
}

char *library_search(const Host *host, const char *words, Report *report) {
    g_auto(GStrv) lines = library_check(host, (Place){0}, report) ? index_lines(host) : NULL;
    if (!lines)
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    return search_lines(lines, valid);
}

/* A name that is spelled nearly so, or else the first picture that a search finds. */
static char *guess_name(char **lines, const char *typed) {
    g_autofree char *found = search_lines(lines, typed);
    Guess guess = {.typed = typed};
    for (char **line = lines; *line; line++)
        guess_offer(&guess, g_strdelimit(*line, "\t", '\0'));
    if (*found)
        return g_strndup(found, strcspn(found, "\t\n"));
    return g_strdup(guess.best);
}

void library_report_unknown(const Host *host, Choices built_in, const char *what, const Node *name,
                            Report *report) {
    if (choice_guess(built_in, name->text)) {
        choice_read(built_in, what, name, report);
        return;
    }
    Diagnostic *error = report_error(report, name->place, "unknown %s \"%.60s\"", what, name->text);
    g_auto(GStrv) lines = index_lines(host);
    g_autofree char *guess = lines ? guess_name(lines, name->text) : NULL;
    if (!lines)
        diagnostic_hint(error,
                        "it is not built in, and the picture library is not installed: " HOW_TO_INSTALL);
    else if (guess)
        diagnostic_hint(error, "did you mean \"%s\"? `mazepress list images WORD` searches the library",
                        guess);
    else
        diagnostic_hint(error, "`mazepress list images WORD` searches the library; a file needs its ending");
}
