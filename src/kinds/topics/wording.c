#include "kinds/topics/wording.h"

#include "draw/notation.h"
#include "kinds/topics/money.h"

#include <string.h>

#define NEAREST " to the nearest "

enum { LONGEST_SUM = 9, LONGEST_SUM_OF_MONEY = 10 }; /* characters on one line */

/* The unit is 1, 10, 0.1 or the like, and its 1 stands as far from the point as the digit does. */
static char *with_digit_underlined(const char *label, const char *nearest) {
    const char *unit = nearest + strlen(NEAREST);
    GString *number = g_string_new_len(label, nearest - label);
    gssize from_point = (gssize)strcspn(unit, "1") - (gssize)strcspn(unit, ".");
    g_string_insert(number, (gssize)strcspn(number->str, ".") + from_point + 1, UNDERLINE);
    return g_string_free(number, FALSE);
}

/* A label of the language, whose {from} and {to} are the two groups of a match. */
typedef struct {
    const Words *words;
    const char *label;
} Rewording;

static gboolean append_reworded(const GMatchInfo *match, GString *out, void *data) {
    const Rewording *rewording = data;
    g_autofree char *first = g_match_info_fetch(match, 1);
    g_autofree char *second = g_match_info_fetch(match, 2);
    Values values = {.text = {[VALUE_FROM] = first, [VALUE_TO] = second}};
    g_autofree char *filled =
        words_fill(rewording->words, words_label(rewording->words, rewording->label), &values);
    g_string_append(out, filled ? filled : "");
    return FALSE;
}

static char *reworded(const char *text, const char *pattern, Rewording rewording) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_eval(regex, text, -1, 0, 0, append_reworded, &rewording, NULL);
}

/* The second line begins with the sign, as in a column sum. */
static char *in_two_lines(const char *text) {
    static const char *const SIGNS[] = {" = ", " + ", " − ", " ÷ ", " × "};
    char *broken = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS) && !strchr(broken, '\n'); i++) {
        char *sign = strstr(broken, SIGNS[i]);
        if (sign)
            *sign = '\n';
    }
    return broken;
}

static bool is_money(const char *label) {
    for (const char *at = label; *at; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_CURRENCY_SYMBOL)
            return true;
    return false;
}

char *topic_label_worded(const char *label, const Words *words) {
    const char *nearest = strstr(label, NEAREST);
    if (nearest)
        return with_digit_underlined(label, nearest);
    if (words && strstr(label, " of ")) {
        g_autofree char *share = reworded(label, "(\\S+) of (\\S+)", (Rewording){words, "share-of"});
        bool is_of_percent = !strchr(share, '=') && strchr(share, '%') && strchr(share, ' ');
        if (is_of_percent)
            *strchr(share, ' ') = '\n';
        return in_two_lines(share);
    }
    if (words && is_money(label)) {
        g_autofree char *money =
            reworded(label, "(" CURRENCY_SIGN ")([0-9.]+)", (Rewording){words, "amount"});
        return g_utf8_strlen(money, -1) > LONGEST_SUM_OF_MONEY ? in_two_lines(money)
                                                               : g_steal_pointer(&money);
    }
    bool is_long_sum = strspn(label, "0123456789") > 2 && g_utf8_strlen(label, -1) > LONGEST_SUM;
    return is_long_sum || g_str_has_suffix(label, " min") ? in_two_lines(label) : g_strdup(label);
}
