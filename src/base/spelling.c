#include "base/spelling.h"

#include <glib.h>
#include <string.h>

/* Folding stops at MOST_FOLDED bytes, which no name comes near. A last replacement may run past that. */
enum { MOST_FOLDED = 42, FOLDED_SIZE = 49 };

typedef struct {
    const char *typed, *folded;
} Replacement;

/* The replacement for the start of the text, or NULL. */
static const Replacement *replacement_at(const char *text) {
    static const Replacement REPLACEMENTS[] = {
        {"colour", "color"}, {"centre", "center"}, {"grey", "gray"}, {"&", "and"}, {"\xc2\xa0", ""}};
    char first = g_ascii_tolower(*text);
    for (size_t i = 0; i < G_N_ELEMENTS(REPLACEMENTS); i++) {
        const char *typed = REPLACEMENTS[i].typed;
        if (first == typed[0] && g_ascii_strncasecmp(text, typed, strlen(typed)) == 0)
            return &REPLACEMENTS[i];
    }
    return NULL;
}

/* The form in which names are compared: in lower case and American spelling, without separators. */
static void fold(const char *text, size_t length, char folded[FOLDED_SIZE]) {
    const char *end = text + length;
    char *out = folded;
    while (text < end && out < folded + MOST_FOLDED) {
        const Replacement *replacement = replacement_at(text);
        if (replacement) {
            out = g_stpcpy(out, replacement->folded);
            text += strlen(replacement->typed);
        } else if (strchr("-_ '", *text)) {
            text++;
        } else {
            *out++ = g_ascii_tolower(*text++);
        }
    }
    *out = '\0';
}

static bool fold_alike(const char *typed, const char *alias, size_t length) {
    /* Folding keeps a first letter, and that settles most comparisons. */
    if (*typed != *alias && g_ascii_islower(*typed) && g_ascii_islower(*alias))
        return false;
    char folded_typed[FOLDED_SIZE];
    char folded_alias[FOLDED_SIZE];
    fold(typed, strlen(typed), folded_typed);
    fold(alias, length, folded_alias);
    return strcmp(folded_typed, folded_alias) == 0;
}

bool spelled_as(const char *typed, const char *name) {
    const char *alias = name;
    while (true) {
        size_t length = strcspn(alias, "|");
        if (fold_alike(typed, alias, length))
            return true;
        if (alias[length] == '\0')
            return false;
        alias += length + 1;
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
        if (index > 0)
            g_string_append(out, choices(index + 1) ? ", " : " or ");
        g_string_append(out, choice_name(choices, index));
    }
    return g_string_free(out, FALSE);
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one folded name into another.
 */
static int edit_distance(const char *a, const char *b) {
    int rows = (int)strlen(a);
    int columns = (int)strlen(b);
    int cost[FOLDED_SIZE][FOLDED_SIZE]; /* from the first i bytes of a to the first j of b */
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int by_insertion_or_deletion = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            int by_change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = MIN(by_insertion_or_deletion, by_change);
            bool is_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (is_swapped)
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void guess_offer(Guess *guess, const char *name) {
    char typed[FOLDED_SIZE];
    char offered[FOLDED_SIZE];
    fold(guess->typed, strlen(guess->typed), typed);
    fold(name, strcspn(name, "|"), offered);
    int length = (int)strlen(typed);
    int tolerated = 1 + length / 5;
    int distance = edit_distance(typed, offered);
    bool is_abbreviation = length >= 3 && g_str_has_prefix(offered, typed);
    if (is_abbreviation)
        distance = MIN(distance, tolerated);
    if (distance <= tolerated && (!guess->best || distance < guess->distance)) {
        guess->best = without_aliases(name);
        guess->distance = distance;
    }
}

const char *choice_guess(Choices choices, const char *typed) {
    Guess guess = {.typed = typed};
    for (int index = 0; choices(index); index++)
        guess_offer(&guess, choices(index));
    return guess.best;
}
