#include "plan/folding.h"

#include <glib.h>
#include <string.h>

/* In hundredths of the type's size. */
enum { LETTER_WIDTH = 68, LINE_HEIGHT = 108 };

static const char *next_letter(const char *text) {
    do
        text = g_utf8_next_char(text);
    while (g_unichar_ismark(g_utf8_get_char(text)));
    return text;
}

static int count_letters(const char *text, const char *end) {
    int count = 0;
    for (; text < end; text = next_letter(text))
        count++;
    return count;
}

/* Appends the first word, in pieces of nearly equal length. Gives what follows it. */
static const char *append_word(GString *folded, const char *word, int most_letters) {
    const char *end = word + strcspn(word, " -");
    if (*end == '-') /* a hyphen stays with the part before it */
        end++;
    int letters_left = count_letters(word, end);
    for (int pieces = (letters_left - 1) / most_letters + 1; pieces > 0; pieces--) {
        const char *piece = word;
        int letters = (letters_left - 1) / pieces + 1;
        for (int i = 0; i < letters; i++)
            word = next_letter(word);
        letters_left -= letters;
        g_string_append_printf(folded, "%s%.*s", folded->len ? " " : "", (int)(word - piece), piece);
    }
    return word;
}

char *name_folded(const char *name, int most_letters) {
    GString *folded = g_string_new(NULL);
    for (name += strspn(name, " "); *name; name += strspn(name, " "))
        name = append_word(folded, name, most_letters);
    return g_string_free(folded, FALSE);
}

static int type_size(const char *folded, int proportion) {
    g_auto(GStrv) lines = g_strsplit(folded, " ", -1);
    int longest = 1;
    for (char **line = lines; *line; line++)
        longest = MAX(longest, count_letters(*line, strchr(*line, '\0')));
    return MIN(100 * 10000 / (longest * LETTER_WIDTH),
               proportion * 10000 / (MAX(1, (int)g_strv_length(lines)) * LINE_HEIGHT));
}

/* Each break makes the name harder to read, so it must make the letters a fifth larger. */
char *name_folded_to_fit(const char *name, int proportion) {
    char *best = name_folded(name, LONGEST_FOLD);
    for (int letters = LONGEST_FOLD - 1; letters >= SHORTEST_FOLD; letters--) {
        g_autofree char *other = name_folded(name, letters);
        if (5 * type_size(other, proportion) >= 6 * type_size(best, proportion)) {
            g_free(best);
            best = g_steal_pointer(&other);
        }
    }
    return best;
}
