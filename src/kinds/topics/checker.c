#include "kinds/topics/checker.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { MINUTES_ON_A_CLOCK = 720 };

/* What cannot be read has the value NAN, which equals nothing. */
typedef struct {
    const char *at;
    double unknown; /* the value of x and of ? */
} Reader;

static bool take(Reader *reader, const char *word) {
    if (!g_str_has_prefix(reader->at, word))
        return false;
    reader->at += strlen(word);
    return true;
}

static double read_digits(Reader *reader) {
    size_t length = strspn(reader->at, "0123456789.");
    g_autofree char *digits = g_strndup(reader->at, length);
    reader->at += length;
    return length ? g_ascii_strtod(digits, NULL) : NAN;
}

/* A decimal, a mixed number, a time in minutes, or an amount of money. */
static double read_number(Reader *reader) {
    take(reader, "clock:");
    take(reader, "R");
    if (g_unichar_type(g_utf8_get_char(reader->at)) == G_UNICODE_CURRENCY_SYMBOL)
        reader->at = g_utf8_next_char(reader->at);
    double number = read_digits(reader);
    if (take(reader, ":"))
        return number * 60 + read_digits(reader);
    if (reader->at[0] == ' ' && g_ascii_isdigit(reader->at[1]) && take(reader, " ")) {
        double top = read_digits(reader);
        return take(reader, "/") ? number + top / read_digits(reader) : NAN;
    }
    take(reader, " min");
    return number;
}

static double read_sum(Reader *reader);

static double read_operand(Reader *reader) {
    if (take(reader, "x") || take(reader, "?"))
        return reader->unknown;
    bool is_root = take(reader, "sqrt");
    if (!take(reader, "("))
        return read_number(reader);
    double inside = read_sum(reader);
    if (!take(reader, ")"))
        return NAN;
    return is_root ? sqrt(inside) : inside;
}

static double read_power(Reader *reader) {
    if (take(reader, "-"))
        return -read_power(reader);
    double base = read_operand(reader);
    if (take(reader, "^"))
        return pow(base, read_power(reader));
    return take(reader, "%") ? base / 100 : base;
}

/* What is written without spaces holds together: 3/4, 2x, 3(x + 1). */
static double read_factor(Reader *reader) {
    double value = read_power(reader);
    if (take(reader, "/"))
        return value / read_power(reader);
    return *reader->at == 'x' || *reader->at == '(' ? value * read_power(reader) : value;
}

static double read_product(Reader *reader) {
    double value = read_factor(reader);
    for (;;) {
        if (take(reader, " × ") || take(reader, " of "))
            value *= read_factor(reader);
        else if (take(reader, " ÷ "))
            value /= read_factor(reader);
        else
            return value;
    }
}

static double read_sum(Reader *reader) {
    double value = read_product(reader);
    for (;;) {
        if (take(reader, " + "))
            value += read_product(reader);
        else if (take(reader, " − "))
            value -= read_product(reader);
        else
            return value;
    }
}

/* Whole numbers are exact in a double, and any other answers differ by far more than this. */
static bool are_equal(double one, double other) {
    return fabs(one - other) < 1e-7;
}

bool answer_is_right(const char *question, const char *answer) {
    Reader of_answer = {answer, NAN};
    double given = read_sum(&of_answer);
    Reader reader = {question, given};
    double value = read_sum(&reader);
    bool is_right = are_equal(value, given);
    if (take(&reader, " = ")) {
        is_right = are_equal(value, read_sum(&reader));
    } else if (take(&reader, " to the nearest ")) {
        double unit = read_sum(&reader);
        is_right = are_equal(floor(value / unit + 0.5 + 1e-9) * unit, given);
    } else if (strchr(question, ':')) {
        is_right = are_equal(fmod(value, MINUTES_ON_A_CLOCK), fmod(given, MINUTES_ON_A_CLOCK));
    }
    return is_right && !*reader.at && !*of_answer.at;
}
