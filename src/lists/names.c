#include "lists/names.h"

#include "lists/reading.h"

#include <string.h>

static bool is_bullet(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_DASH_PUNCTUATION || type == G_UNICODE_PRIVATE_USE ||
           g_utf8_strchr("*+>•‣⁃·◦▪▫■□●○◆►▶→➢➤☐☑✓✔・", -1, character);
}

static const char *past_marker(const char *text) {
    if (g_str_has_prefix(text, "- [") && text[3] && text[4] == ']') /* a box to tick */
        return text + strlen("- [ ]");
    if (*text && is_bullet(g_utf8_get_char(text)))
        return g_utf8_next_char(text);
    if ((g_ascii_isalpha(text[0]) && text[1] == ')') ||
        (g_ascii_islower(text[0]) && text[1] == '.' && text[2] == ' '))
        return text + 2;
    size_t roman = strspn(text, "ivx");
    if (roman && (g_str_has_prefix(text + roman, ". ") || text[roman] == ')'))
        return text + roman + 1;
    const char *number = text + strspn(text, "(#");
    const char *end = number + strspn(number, "0123456789");
    if (end == number)
        return text;
    if (g_str_has_prefix(end, "、"))
        return end + strlen("、");
    size_t punctuation = strspn(end, ".):- ");
    return punctuation ? end + punctuation : text;
}

const char *without_marker(const char *text) {
    const char *rest = past_marker(text);
    rest += strspn(rest, " ");
    return g_unichar_isalpha(g_utf8_get_char(rest)) ? rest : text;
}

/* The length of the words in capitals that stand before one which is not; or 0. Initials do not count. */
static size_t capitals_length(const char *text) {
    size_t length = 0;
    for (const char *word = text; *word; word = text + length + 1) {
        g_autofree char *letters = g_strndup(word, strcspn(word, " "));
        if (has_small_letter(letters))
            return length;
        bool is_initial = g_utf8_strlen(letters, -1) < 2 || strchr(letters, '.');
        if (is_initial || !g_unichar_isupper(g_utf8_get_char(letters)) || !has_space(word))
            return 0;
        length = (size_t)(word - text) + strlen(letters);
    }
    return 0;
}

bool has_capitals_first(const char *text) {
    return capitals_length(without_marker(text)) > 0;
}

/* "O'NEIL-MCKAY" becomes "O'Neil-McKay". */
static char *in_usual_case(const char *capitals) {
    GString *out = g_string_new(NULL);
    const char *word = capitals;
    for (const char *at = capitals; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool stays = at == word || (at == word + 2 && g_str_has_prefix(word, "MC"));
        g_string_append_unichar(out, stays ? character : g_unichar_tolower(character));
        if (!g_unichar_isalpha(character) && !g_unichar_ismark(character))
            word = g_utf8_next_char(at);
    }
    return g_string_free(out, FALSE);
}

Name name_of_parts(const char *first, const char *last, bool surname_stays_first) {
    char *whole;
    if (g_unichar_iswide(g_utf8_get_char(first)) && g_unichar_iswide(g_utf8_get_char(last)))
        whole = g_strconcat(last, first, NULL);
    else if (surname_stays_first)
        whole = g_strjoin(" ", last, first, NULL);
    else
        whole = g_strjoin(" ", first, last, NULL);
    return (Name){g_strstrip(whole), g_strdup(*first ? first : last)};
}

Name name_as_written(const char *text) {
    return (Name){g_strdup(text), g_strndup(text, strcspn(text, " ,"))};
}

bool name_of_surname_first(const char *text, Name *name) {
    size_t capitals = capitals_length(text);
    if (!capitals && strchr(text, ' ') != strrchr(text, ' '))
        return false;
    size_t length = capitals ? capitals : strcspn(text, " ");
    g_autofree char *written = g_strndup(text, length);
    g_autofree char *surname = capitals ? in_usual_case(written) : g_strdup(written);
    *name = name_of_parts(text + length + strspn(text + length, " "), surname, false);
    return true;
}
