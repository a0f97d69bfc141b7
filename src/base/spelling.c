#include "base/spelling.h"

#include <glib.h>
#include <string.h>

enum { LONGEST = 48 };

/* Longer text is cut short, and no name is nearly that long. */
static void fold(const char *text, size_t length, char folded[LONGEST + 4]) {
    static const char *const dialect[][2] = {
        {"colour", "color"}, {"centre", "center"}, {"grey", "gray"}, {"&", "and"}, {"\xc2\xa0", ""}};
    char *out = folded;
    for (const char *end = text + length; text < end && out < folded + LONGEST - 6;) {
        size_t word = 0;
        while (word < G_N_ELEMENTS(dialect) &&
               (g_ascii_tolower(*text) != dialect[word][0][0] ||
                g_ascii_strncasecmp(text, dialect[word][0], strlen(dialect[word][0])) != 0))
            word++;
        if (word < G_N_ELEMENTS(dialect)) {
            out = g_stpcpy(out, dialect[word][1]);
            text += strlen(dialect[word][0]);
        } else if (strchr("-_ '", *text)) {
            text++;
        } else {
            *out++ = g_ascii_tolower(*text++);
        }
    }
    *out = '\0';
}

bool spelled_as(const char *typed, const char *name) {
    char folded[LONGEST + 4], alias[LONGEST + 4];
    fold(typed, strlen(typed), folded);
    for (size_t length;; name += length + 1) {
        length = strcspn(name, "|");
        fold(name, length, alias);
        if (strcmp(folded, alias) == 0)
            return true;
        if (!name[length])
            return false;
    }
}

int choice_find(Choices choices, const char *typed) {
    for (int index = 0; choices(index); index++)
        if (spelled_as(typed, choices(index)))
            return index;
    return -1;
}

static const char *without_aliases(const char *name) {
    if (!strchr(name, '|'))
        return name;
    g_autofree char *first = g_strndup(name, strcspn(name, "|"));
    return g_intern_string(first);
}

const char *choice_name(Choices choices, int index) {
    return without_aliases(choices(index));
}

char *choices_join(Choices choices) {
    GString *out = g_string_new(NULL);
    for (int index = 0; choices(index); index++) {
        const char *separator = choices(index + 1) ? ", " : " or ";
        g_string_append_printf(out, "%s%s", index ? separator : "", choice_name(choices, index));
    }
    return g_string_free(out, FALSE);
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, const char *b) {
    int cost[LONGEST + 1][LONGEST + 1], rows = (int)strlen(a), columns = (int)strlen(b);
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void guess_offer(Guess *guess, const char *name) {
    char typed[LONGEST + 4], offered[LONGEST + 4];
    fold(guess->typed, strlen(guess->typed), typed);
    fold(name, strcspn(name, "|"), offered);
    int length = (int)strlen(typed), tolerated = 1 + length / 5, distance = edit_distance(typed, offered);
    if (length >= 3 && g_str_has_prefix(offered, typed))
        distance = MIN(distance, tolerated);
    if (distance <= tolerated && (!guess->best || distance < guess->distance))
        *guess = (Guess){guess->typed, without_aliases(name), distance};
}

const char *choice_guess(Choices choices, const char *typed) {
    Guess guess = {.typed = typed};
    for (int index = 0; choices(index); index++)
        guess_offer(&guess, choices(index));
    return guess.best;
}
