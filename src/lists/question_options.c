#include "lists/question_options.h"

#include "lists/answer_value.h"
#include "lists/question_roles.h"

#include <string.h>

/* From 1, for a digit or an early letter of the alphabet; or 0. */
static guint place_named(gunichar character) {
    static const char *const SERIES[] = {"123456789", "abcdefgh", "абвгде"};
    for (size_t i = 0; i < G_N_ELEMENTS(SERIES) && character; i++) {
        const char *found = g_utf8_strchr(SERIES[i], -1, character);
        if (found)
            return (guint)g_utf8_pointer_to_offset(SERIES[i], found) + 1;
    }
    return 0;
}

char *stem_of(const char *text, guint *place) {
    g_autoptr(GString) spaced = g_string_new(text);
    if (spaced->len > 2 && g_ascii_isupper(text[spaced->len - 1]) && g_ascii_islower(text[spaced->len - 2]))
        g_string_insert_c(spaced, (gssize)spaced->len - 1, ' ');
    g_auto(GStrv) words = words_in(spaced->str);
    char *stem = g_strjoinv(" ", words);
    *place = 0;
    if (!*stem)
        return stem;
    char *last = g_utf8_prev_char(stem + strlen(stem));
    gunichar before = last > stem ? g_utf8_get_char(g_utf8_prev_char(last)) : ' ';
    if (before == ' ' || g_unichar_iswide(before) || (g_ascii_isdigit(*last) && g_unichar_isalpha(before)))
        *place = place_named(g_utf8_get_char(last));
    if (*place)
        *last = '\0';
    return stem;
}

/* What follows the letter in "B) 42", "(b) 42" or "B. 42"; or else the whole text. */
static const char *without_letter(const char *text) {
    const char *letter = text + strspn(text, "(");
    if (!g_ascii_isalpha(*letter) || !place_named((gunichar)g_ascii_tolower(*letter)))
        return text;
    return letter[1] && strchr(".):", letter[1]) && letter[2] == ' ' ? letter + 3 : text;
}

const char *option_in(const Reading *reading, const Row *row, guint column) {
    char expected = 'a';
    for (guint other = 0; other < row->count; other++) {
        const char *text = row->cells[other];
        if (reading->roles[other] != COLUMN_OPTION || !*text)
            continue;
        if (without_letter(text) == text || g_ascii_tolower(text[strspn(text, "(")]) != expected)
            return row->cells[column];
        expected++;
    }
    return without_letter(row->cells[column]);
}

const char *option_pointed_at(const Reading *reading, const Row *row, const char *text) {
    guint place;
    g_autofree char *stem = stem_of(text, &place);
    if (!place || *text == '-' ||
        (*stem && !reading_knows(reading, "option", stem) && !reading_knows(reading, "answer", stem)))
        return NULL;
    guint count = 0;
    for (guint column = 0; column < row->count; column++) {
        if (reading->roles[column] != COLUMN_OPTION)
            continue;
        count++;
        /* A heading's own letter wins over the order of the columns. */
        guint own = 0;
        if (reading->header)
            g_free(stem_of(row_cell(reading->header, column), &own));
        if ((own ? own : count) == place && *row->cells[column])
            return option_in(reading, row, column);
    }
    return NULL;
}

const char *option_spelled(const Reading *reading, const Row *row, const char *text) {
    const char *alike = NULL;
    for (guint column = 0; column < row->count && *text; column++) {
        if (reading->roles[column] != COLUMN_OPTION)
            continue;
        const char *option = option_in(reading, row, column);
        if (strcmp(row->cells[column], text) == 0)
            return option;
        if (!alike && (answers_are_alike(option, text) || answers_are_alike(option, without_letter(text))))
            alike = option;
    }
    return alike;
}
