#include "config/folding.h"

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

char *name_folded(const char *name, int most_letters) {
    GString *folded = g_string_new(NULL);
    while (*(name += strspn(name, " "))) {
        const char *end = name + strcspn(name, " -");
        int left = count_letters(name, end + (*end == '-'));
        for (int pieces = (left - 1) / most_letters + 1; pieces > 0; pieces--) {
            const char *piece = name;
            for (int letters = (left - 1) / pieces + 1; letters > 0; letters--, left--)
                name = next_letter(name);
            g_string_append_printf(folded, "%s%.*s", folded->len ? " " : "", (int)(name - piece), piece);
        }
    }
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

/* Each break makes the name harder to read, so it must buy letters that are a fifth larger. */
char *name_folded_to_fit(const char *name, int proportion) {
    char *best = name_folded(name, LONGEST_FOLD);
    for (int letters = LONGEST_FOLD - 1; letters >= SHORTEST_FOLD; letters--) {
        char *other = name_folded(name, letters);
        gboolean is_better = 5 * type_size(other, proportion) >= 6 * type_size(best, proportion);
        g_free(is_better ? best : other);
        best = is_better ? other : best;
    }
    return best;
}
