#include "draw/notation.h"

#include <string.h>

/* Brackets may be nested three deep. */
#define BRACKETS_ROUND(inner) "\\((?:[^()]|" inner ")++\\)"
#define GROUP BRACKETS_ROUND(BRACKETS_ROUND("\\([^()]++\\)"))
#define NUMBER "[0-9]++(?:[.,][0-9]++)?+"
/* Not m, s, h and the like, which are units. */
#define VARIABLE "[abnxyz]"
#define POWER "(?:" GROUP "|[−+-]?(?:" NUMBER "|[a-zA-Z?](?!\\p{Latin})))"
#define RADICAND "(?:" GROUP "|(?<=√)(?:" NUMBER "|[a-z]))"
#define ROOT "(?:(?<!\\p{Latin})(?i:sqrt) ?|√)"
/* A side of a fraction. A year, or a number with a 0 before it, is part of a date. */
#define SMALL_NUMBER "(?:(?:1000|[1-9][0-9]{0,2}|0)(?:[.,][0-9]++)?+(?![0-9]))"
#define TERM                                                                                                 \
    "(?:" SMALL_NUMBER "?" ROOT RADICAND "|" SMALL_NUMBER "?(?:" GROUP "|" VARIABLE "|π)|" SMALL_NUMBER      \
    "|[?_□]++)(?:\\^" POWER ")?+"
#define FRACTION                                                                                               \
    "(?<![\\p{Latin}0-9/^_])(?<![0-9][.,:])(?![a-z]/[a-z](?!.*[=+−×^]))(?!\\([^0-9()]+\\)/\\([^0-9()]+\\))" \
    "(" TERM ")/(" TERM ")(?![\\p{Latin}0-9/])"
/* It is set in italics, so that x is not taken for a times sign. */
#define UNKNOWN "(?<![\\p{L}'’-])(?:^[xy]$|[xy](?=\\^| ?[=+−×÷/)<>])|(?<=[0-9(−]|[=+−×÷] )[xy](?= *[?.]?$))"

#define OPERAND                                                                                              \
    "(?:−?(?:" ROOT "|[$£€])?(?:" GROUP "|" NUMBER "%?|(?<!\\p{Latin})[a-zA-Z](?!\\p{Latin})|[?_□π]++)"   \
    "(?:\\^" POWER ")?+)++"
#define FORMULA "(?=.?[0-9(√?_a-zA-Z])" OPERAND "(?:(?: ?[+−×÷=<>/:·-] ?| (?=[0-9]+/))" OPERAND ")*+"

#define AFTER_OPERAND "(?<=[0-9)%?_²³]|\\b[a-z]|[0-9][a-z])"
#define BEFORE_OPERAND "(?=[0-9(?_√$£€]|[−-][0-9]|sqrt|[a-z]\\b)"
/* Without one of these, a hyphen between numbers is that of a range or a telephone number. */
#define IS_SURELY_MATHS "[=^×÷√]|[0-9a-z)] ?\\+|sqrt|^\\d{1,3}-\\d{1,3}$|^\\d+/\\d+-\\d+/\\d+$"

/* Not that of a date or a version, as in 3.10.2020. */
#define NUMBER_STARTS "(?<![\\p{Latin}0-9.," UNDERLINE "])"
#define DECIMAL_POINT "[0-9" UNDERLINE "]++\\K\\.(?=[0-9]++(?!\\.|,[0-9]))"
#define NOT_THOUSANDS "(?![1-9][0-9]{0,2}\\.[0-9]{3}(?![0-9]))"

typedef enum {
    /* The first are those of FormKind. */
    PATTERN_FORMULA = FORM_KINDS,
    PATTERN_TIMES,
    PATTERN_MINUS,
    PATTERN_SURE_MATHS,
    PATTERN_CLOSE_MINUS,
    PATTERN_POINT,
    PATTERN_SURE_POINT,
    PATTERN_LEFTWARD,
    PATTERN_COUNT
} Pattern;

static const char *const PATTERNS[PATTERN_COUNT] = {
    [FORM_FRACTION] = FRACTION,
    [FORM_ROOT] = ROOT "(" RADICAND ")",
    [FORM_EXPONENT] = "(?<=[\\p{L}0-9)?])\\^(" POWER ")",
    [FORM_UNKNOWN] = "(" UNKNOWN ")(?!\\p{L})",
    [FORM_UNDERLINE] = "([0-9])" UNDERLINE,
    [PATTERN_FORMULA] = FORMULA,
    [PATTERN_TIMES] =
        "(?<=[0-9)%?_]) \\K[xX](?= (?:[0-9(?_√$£€]|[−-][0-9]|sqrt))|"
        "(?<=[0-9])(?<!\\b0)x(?=[0-9])(?!.*x\\b)|" AFTER_OPERAND " ?\\K\\*(?= ?" BEFORE_OPERAND ")",
    [PATTERN_MINUS] =
        AFTER_OPERAND " \\K[–-](?= " BEFORE_OPERAND ")|"
                      "(?<![\\p{Latin}\\p{Hebrew}\\p{Cyrillic}0-9)_/.-])-(?=[0-9(√]|sqrt|[xy]\\b)",
    [PATTERN_SURE_MATHS] = IS_SURELY_MATHS,
    [PATTERN_CLOSE_MINUS] = "(?<=[0-9)]|\\b[xy]|[0-9][xy])-(?=[0-9(]|[xy]\\b)",
    [PATTERN_LEFTWARD] =
        "^(?:\\P{L}|sqrt|[a-zA-Z](?![a-zA-Z]))*+[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}]",
    [PATTERN_POINT] = (NUMBER_STARTS DECIMAL_POINT),
    [PATTERN_SURE_POINT] = (NUMBER_STARTS NOT_THOUSANDS DECIMAL_POINT),
};

static const GRegex *regex_of(int pattern) {
    static GRegex *compiled[PATTERN_COUNT];
    static gsize is_compiled;
    if (g_once_init_enter(&is_compiled)) {
        for (int i = 0; i < PATTERN_COUNT; i++)
            compiled[i] = g_regex_new(PATTERNS[i], 0, 0, NULL);
        g_once_init_leave(&is_compiled, 1);
    }
    return compiled[pattern];
}

static char *replaced(const char *text, Pattern pattern, const char *replacement) {
    return g_regex_replace_literal(regex_of(pattern), text, -1, 0, replacement, 0, NULL);
}

static char *with_slashed_fractions(const char *text) {
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gssize length = g_utf8_next_char(at) - at;
        g_autofree char *parts = g_utf8_normalize(at, length, G_NORMALIZE_NFKC);
        if (!g_ascii_isdigit(*parts) || !strstr(parts, "⁄"))
            g_string_append_len(out, at, length);
        else
            g_string_append_printf(out, "%s%s", at > text && g_ascii_isdigit(at[-1]) ? " " : "", parts);
    }
    g_string_replace(out, "⁄", "/", 0);
    return g_string_free(out, FALSE);
}

char *notation_with_true_signs(const char *typed) {
    g_autofree char *slashed = with_slashed_fractions(typed);
    g_autofree char *with_times = replaced(slashed, PATTERN_TIMES, "×");
    g_autofree char *with_minus = replaced(with_times, PATTERN_MINUS, "−");
    if (g_regex_match(regex_of(PATTERN_SURE_MATHS), with_minus, 0, NULL))
        return replaced(with_minus, PATTERN_CLOSE_MINUS, "−");
    return g_steal_pointer(&with_minus);
}

char *notation_with_decimal_mark(const char *text, const char *mark, bool is_certain) {
    return replaced(text, is_certain ? PATTERN_POINT : PATTERN_SURE_POINT, mark);
}

bool notation_has_decimal_point(const char *text) {
    return strchr(text, '.') && g_regex_match(regex_of(PATTERN_SURE_POINT), text, 0, NULL);
}

bool notation_runs_leftward(const char *text) {
    return g_regex_match(regex_of(PATTERN_LEFTWARD), text, 0, NULL);
}

/* Gives the whole match, and then the first two groups. */
static bool find(int pattern, const char *text, int from, Span found[3]) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(regex_of(pattern), text, -1, from, 0, &match, NULL))
        return false;
    for (int i = 0; i < MIN(3, g_match_info_get_match_count(match)); i++)
        g_match_info_fetch_pos(match, i, &found[i].start, &found[i].end);
    return true;
}

static Span without_brackets(const char *text, Span part) {
    bool is_group = part.end > part.start && text[part.start] == '(' && text[part.end - 1] == ')';
    int depth = 0;
    for (int at = part.start; is_group && at < part.end - 1; at++) {
        depth += (text[at] == '(') - (text[at] == ')');
        is_group = depth > 0;
    }
    return is_group ? (Span){part.start + 1, part.end - 1} : part;
}

bool notation_find_form(const char *text, int from, Form *form) {
    bool is_found = false;
    for (FormKind kind = 0; kind < FORM_KINDS; kind++) {
        Span found[3] = {0};
        if (!find(kind, text, from, found) || (is_found && found[0].start >= form->whole.start))
            continue;
        *form = (Form){kind, found[0], {without_brackets(text, found[1]), without_brackets(text, found[2])}};
        is_found = true;
    }
    return is_found;
}

/* A lone number, letter or question mark reads rightly as part of any sentence. */
static bool has_sign(const char *text, Span span) {
    for (const char *at = text + span.start; at < text + span.end; at = g_utf8_next_char(at))
        if (g_utf8_strchr("+−×÷=<>/^√(", -1, g_utf8_get_char(at)))
            return true;
    return false;
}

bool notation_find_formula(const char *text, int from, Span *formula) {
    for (Span found[3]; find(PATTERN_FORMULA, text, from, found); from = found[0].end) {
        *formula = found[0];
        /* A question mark straight after an operand ends the sentence. */
        const char *last = text + formula->end - 1;
        if (*last == '?' && formula->end > formula->start + 1 &&
            (g_ascii_isalnum(last[-1]) || last[-1] == ')'))
            formula->end--;
        bool is_remark = text[formula->start] == '(' && strcspn(text + formula->start, "0123456789") >=
                                                            (size_t)(formula->end - formula->start);
        if (has_sign(text, *formula) && !is_remark)
            return true;
    }
    return false;
}
