#include "base/scan.h"

#include <string.h>

static const char *skip_spaces(const char *text) {
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

bool scan_word(const char **text, const char *word) {
    const char *at = skip_spaces(*text);
    if (g_ascii_strncasecmp(at, word, strlen(word)) != 0)
        return false;
    *text = at + strlen(word);
    return true;
}

bool scan_times(const char **text) {
    return scan_word(text, "x") || scan_word(text, "×") || scan_word(text, "*") || scan_word(text, "by");
}

bool scan_end(const char **text) {
    return *skip_spaces(*text) == '\0';
}

bool scan_whole(const char **text, int64_t *value) {
    const char *at = *text;
    bool negative = scan_word(&at, "-") || scan_word(&at, "−");
    if (!negative)
        scan_word(&at, "+");
    at = skip_spaces(at);
    if (!g_ascii_isdigit(*at))
        return false;
    int64_t magnitude = 0;
    for (; g_ascii_isdigit(*at); at++)
        if (__builtin_mul_overflow(magnitude, 10, &magnitude) ||
            __builtin_add_overflow(magnitude, *at - '0', &magnitude))
            return false;
    *value = negative ? -magnitude : magnitude;
    *text = at;
    return true;
}

bool scan_number(const char **text, double *value) {
    const char *at = *text;
    double sign = scan_word(&at, "-") || scan_word(&at, "−") ? -1 : 1, digits = 0, scale = 1;
    const char *first = at = skip_spaces(at);
    for (; g_ascii_isdigit(*at); at++)
        digits = digits * 10 + (*at - '0');
    if ((*at == '.' || *at == ',') && g_ascii_isdigit(at[1]))
        for (at++; g_ascii_isdigit(*at); at++, scale *= 10)
            digits = digits * 10 + (*at - '0');
    if (at == first || !isfinite(digits) || !isfinite(scale))
        return false;
    *value = sign * digits / scale;
    *text = at;
    return true;
}

/* Gives the unit's length in points. */
static bool scan_unit(const char **text, double *points) {
    static const struct {
        const char *name;
        double points;
    } units[] = {{"pt", 1},      {"mm", MM},   {"cm", 10 * MM}, {"inches", INCH},
                 {"inch", INCH}, {"in", INCH}, {"\"", INCH},    {"”", INCH}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (scan_word(text, units[i].name)) {
            *points = units[i].points;
            return true;
        }
    return false;
}

/* Such as 1/8, as sheets are sold in inches. */
static bool scan_fraction(const char **text, double *value) {
    double over = 1;
    if (!scan_number(text, value) || (scan_word(text, "/") && (!scan_number(text, &over) || over <= 0)))
        return false;
    *value /= over;
    return true;
}

bool parse_length(const char *text, double *points) {
    double number, unit = 1;
    if (!scan_fraction(&text, &number) || !(scan_unit(&text, &unit) || number == 0) || !scan_end(&text))
        return false;
    *points = number * unit;
    return true;
}

bool parse_dimensions(const char *text, Size *size) {
    double width, height, width_unit = 0, unit;
    if (!scan_number(&text, &width))
        return false;
    scan_unit(&text, &width_unit);
    if (!scan_times(&text) || !scan_number(&text, &height) || !scan_unit(&text, &unit) || !scan_end(&text))
        return false;
    *size = (Size){width * (width_unit > 0 ? width_unit : unit), height * unit};
    return true;
}

/* By hand, because printf would be most of the time that a book takes. */
static void append_scaled(GString *out, int64_t scaled, int decimals) {
    char text[32], *end = text + sizeof text, *at = end;
    uint64_t digits = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    do {
        *--at = (char)('0' + digits % 10);
        digits /= 10;
        if (--decimals == 0)
            *--at = '.';
    } while (digits || decimals >= 0);
    if (scaled < 0)
        *--at = '-';
    while (at < end)
        g_string_append_c(out, *at++);
}

void append_whole(GString *out, int64_t value) {
    append_scaled(out, value, 0);
}

void append_number(GString *out, double value, int decimals) {
    for (int i = 0; i < decimals; i++)
        value *= 10;
    append_scaled(out, (int64_t)(value + (value < 0 ? -0.5 : 0.5)), decimals);
}
