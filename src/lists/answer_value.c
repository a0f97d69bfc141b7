/* Values are exact fractions, since the labels of a maze depend on them. */
#include "lists/answer_value.h"

#include "base/scan.h"

#include <string.h>

#define DIGITS "0123456789"

typedef struct {
    guint64 top, bottom;
} Fraction;

/* A number with what stands round it, such as a sign, a currency or a unit. */
typedef struct {
    char *before, *after;
    Fraction readings[2];
    int count;
} Amount;

static void amount_clear(Amount *amount) {
    g_free(amount->before);
    g_free(amount->after);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Amount, amount_clear)

/* In one case, with ASCII digits and signs, and with ½ as 1/2. */
static char *plain_form(const char *text) {
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_autofree char *parts = g_utf8_normalize(at, g_utf8_next_char(at) - at, G_NORMALIZE_NFKC);
        if (g_unichar_isdigit(character))
            g_string_append_c(out, DIGITS[g_unichar_digit_value(character)]);
        else if (g_ascii_isdigit(*parts) && strstr(parts, "⁄"))
            g_string_append_printf(out, " %s", parts);
        else if (g_unichar_iswide(character))
            g_string_append(out, parts);
        else
            g_string_append_unichar(out, character);
    }
    g_string_replace(out, "⁄", "/", 0);
    g_string_replace(out, "−", "-", 0);
    g_string_replace(out, "–", "-", 0);
    g_string_replace(out, "’", "'", 0);
    return g_string_free(out, FALSE);
}

static guint64 common_divisor(guint64 a, guint64 b) {
    return b ? common_divisor(b, a % b) : a;
}

static void add_reading(Amount *amount, Fraction value, guint64 per) {
    if (!value.bottom || !g_uint64_checked_mul(&value.bottom, value.bottom, per))
        return;
    guint64 divisor = common_divisor(value.top, value.bottom);
    amount->readings[amount->count++] = (Fraction){value.top / divisor, value.bottom / divisor};
}

/* Marks other than `point` must group the digits: by three, or by two before the last group, as in India. */
static bool read_decimal(const char *text, char point, Fraction *value) {
    *value = (Fraction){0, 1};
    bool is_past_point = false;
    for (const char *at = text; *at; at++) {
        if (g_ascii_isdigit(*at)) {
            if (value->top >= G_MAXUINT64 / 100 || value->bottom >= G_MAXUINT64 / 100)
                return false;
            value->top = 10 * value->top + (guint64)(*at - '0');
            value->bottom *= is_past_point ? 10 : 1;
            continue;
        }
        size_t group = strspn(at + 1, DIGITS);
        bool groups_digits = value->top && (group == 3 || (group == 2 && at[3] == *at));
        if (is_past_point || (*at != point && !groups_digits))
            return false;
        is_past_point = *at == point;
    }
    return true;
}

/* "3/4" or "1 3/4". */
static bool read_fraction(const char *text, Fraction *value) {
    g_auto(GStrv) sides = g_strsplit(text, "/", 2);
    char *top = g_strstrip(sides[0]);
    char *gap = strrchr(top, ' ');
    guint64 whole = 0;
    if (gap) {
        *gap = '\0';
        if (!g_ascii_string_to_unsigned(g_strchomp(top), 10, 0, G_MAXINT32, &whole, NULL))
            return false;
        top = gap + 1;
    }
    if (!g_ascii_string_to_unsigned(top, 10, 0, G_MAXINT32, &value->top, NULL) ||
        !g_ascii_string_to_unsigned(g_strstrip(sides[1]), 10, 1, G_MAXINT32, &value->bottom, NULL))
        return false;
    value->top += whole * value->bottom;
    return true;
}

static char *without_spaces(const char *text, size_t length) {
    GString *out = g_string_new_len(text, (gssize)length);
    g_string_replace(out, " ", "", 0);
    return g_string_free(out, FALSE);
}

/* Without readings if the text holds no number. */
static Amount amount_in(const char *text) {
    const char *start = strpbrk(text, DIGITS);
    if (!start)
        return (Amount){0};
    const char *end = start + strspn(start, DIGITS ".,'/ ");
    while (!g_ascii_isdigit(end[-1]))
        end--;
    if (start > text && strchr(".,", start[-1]))
        start--;
    Amount amount = {without_spaces(text, (size_t)(start - text)), without_spaces(end, strlen(end))};
    guint64 per = strcmp(amount.after, "%") == 0 ? 100 : 1;
    if (per > 1 || strcmp(amount.after, ".") == 0)
        *amount.after = '\0';
    if (strcmp(amount.before, "+") == 0)
        *amount.before = '\0';

    g_autofree char *number = g_strndup(start, (size_t)(end - start));
    Fraction value;
    if (strchr(number, '/')) {
        if (read_fraction(number, &value))
            add_reading(&amount, value, per);
        return amount;
    }
    if (read_decimal(number, '.', &value))
        add_reading(&amount, value, per);
    bool is_round_thousands = amount.count && g_str_has_suffix(number, ",000"); /* and no way to write 1 */
    if (!is_round_thousands && read_decimal(number, ',', &value))
        add_reading(&amount, value, per);
    return amount;
}

bool answers_are_alike(const char *one, const char *other) {
    g_autofree char *one_text = plain_form(one);
    g_autofree char *other_text = plain_form(other);
    if (strcmp(one_text, other_text) == 0)
        return true;
    g_auto(Amount) a = amount_in(one_text);
    g_auto(Amount) b = amount_in(other_text);
    for (int i = 0; i < a.count; i++)
        for (int j = 0; j < b.count; j++)
            if (a.readings[i].top == b.readings[j].top && a.readings[i].bottom == b.readings[j].bottom)
                return strcmp(a.before, b.before) == 0 && strcmp(a.after, b.after) == 0;
    return false;
}

static bool scan_small(const char **text, int64_t *value) {
    return scan_whole(text, value) && *value >= 0 && *value <= G_MAXINT32;
}

/* The sign as one of + - * and /, or 0. */
static char scan_sign(const char **text) {
    if (scan_word(text, "+"))
        return '+';
    if (scan_word(text, "-"))
        return '-';
    if (scan_word(text, "÷") || scan_word(text, "/") || scan_word(text, ":"))
        return '/';
    return scan_times(text) ? '*' : 0;
}

/* Negative if the question is no sum, or if its result is not one of 0, 1, 2 and so on. */
static int64_t result_of(const char *question) {
    g_autofree char *sum = plain_form(question);
    const char *rest = sum;
    int64_t a, b;
    if (!scan_small(&rest, &a))
        return -1;
    char sign = scan_sign(&rest);
    if (!sign || !scan_small(&rest, &b) || rest[strspn(rest, " =?_")])
        return -1;
    if (sign == '/')
        return b && a % b == 0 ? a / b : -1;
    if (sign == '*')
        return a * b;
    return sign == '+' ? a + b : a - b;
}

SumVerdict judge_sum(const char *question, const char *answer) {
    int64_t result = result_of(question);
    guint64 given;
    if (result < 0 || !g_ascii_string_to_unsigned(answer, 10, 0, G_MAXINT64, &given, NULL))
        return SUM_UNKNOWN;
    return (int64_t)given == result ? SUM_RIGHT : SUM_WRONG;
}
