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

static bool scan_minus(const char **text) {
    return scan_word(text, "-") || scan_word(text, "−");
}

bool scan_whole(const char **text, int64_t *value) {
    const char *at = *text;
    bool negative = scan_minus(&at);
    if (!negative)
        scan_word(&at, "+");
    at = skip_spaces(at);
    if (!g_ascii_isdigit(*at))
        return false;
    int64_t magnitude = 0;
    for (; g_ascii_isdigit(*at); at++) {
        int digit = *at - '0';
        if (magnitude > (INT64_MAX - digit) / 10)
            return false;
        magnitude = magnitude * 10 + digit;
    }
    *value = negative ? -magnitude : magnitude;
    *text = at;
    return true;
}

bool scan_number(const char **text, double *value) {
    const char *at = *text;
    double sign = scan_minus(&at) ? -1 : 1;
    at = skip_spaces(at);
    const char *first = at;
    double digits = 0; /* all of them, as a whole number */
    double divisor = 1;
    for (; g_ascii_isdigit(*at); at++)
        digits = digits * 10 + (*at - '0');
    bool has_decimals = (*at == '.' || *at == ',') && g_ascii_isdigit(at[1]);
    if (has_decimals)
        for (at++; g_ascii_isdigit(*at); at++) {
            digits = digits * 10 + (*at - '0');
            divisor *= 10;
        }
    if (at == first || !isfinite(digits) || !isfinite(divisor))
        return false;
    *value = sign * digits / divisor;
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

/* A number, or a fraction such as 1/8, since sheets are sold in fractions of an inch. */
static bool scan_fraction(const char **text, double *value) {
    if (!scan_number(text, value))
        return false;
    if (!scan_word(text, "/"))
        return true;
    double denominator;
    if (!scan_number(text, &denominator) || denominator <= 0)
        return false;
    *value /= denominator;
    return true;
}

bool parse_length(const char *text, double *points) {
    double number;
    if (!scan_fraction(&text, &number))
        return false;
    double unit = 1;
    bool has_unit = scan_unit(&text, &unit);
    if ((!has_unit && number != 0) || !scan_end(&text))
        return false;
    *points = number * unit;
    return true;
}

bool parse_dimensions(const char *text, Size *size) {
    double width;
    if (!scan_number(&text, &width))
        return false;
    double width_unit = 0;
    bool width_has_unit = scan_unit(&text, &width_unit);
    double height;
    double unit;
    if (!scan_times(&text) || !scan_number(&text, &height) || !scan_unit(&text, &unit) || !scan_end(&text))
        return false;
    *size = (Size){width * (width_has_unit ? width_unit : unit), height * unit};
    return true;
}

/* Appends scaled / 10^decimals. With printf, this would be most of the time that a book takes. */
static void append_scaled(GString *out, int64_t scaled, int decimals) {
    uint64_t digits = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    while (decimals > 0 && digits % 10 == 0) {
        digits /= 10;
        decimals--;
    }
    char text[32];
    char *end = text + sizeof text;
    char *at = end; /* it is written from right to left */
    do {
        *--at = (char)('0' + digits % 10);
        digits /= 10;
        decimals--;
        if (decimals == 0)
            *--at = '.';
    } while (digits > 0 || decimals >= 0);
    if (scaled < 0)
        *--at = '-';
    while (at < end)
        g_string_append_c(out, *at++);
}

void append_whole(GString *out, int64_t value) {
    append_scaled(out, value, 0);
}

#define LARGEST_WRITTEN 1e18 /* which an int64_t can hold */

void append_number(GString *out, double value, int decimals) {
    for (int i = 0; i < decimals; i++)
        value *= 10;
    if (!(fabs(value) < LARGEST_WRITTEN)) /* a user's SVG can hold any number */
        value = copysign(LARGEST_WRITTEN, value);
    append_scaled(out, (int64_t)(value + (value < 0 ? -0.5 : 0.5)), decimals);
}
