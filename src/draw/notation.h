/* Finds the maths in a line as people type it: 3/4, 1 1/2, x^2, sqrt(9), 6 x 7 and -3. What only looks like
 * maths is left alone: 3/4/2020, and/or, km/h, 1914-1918. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define UNDERLINE "\u0332" /* after a digit */

/* A part of a text, in bytes. */
typedef struct {
    int start, end;
} Span;

/* With true minus and times signs, and ½ as 1/2. */
char *notation_with_true_signs(const char *typed);
/* Where the decimal mark is a comma, 1.500 may mean thousands, and is kept unless `is_certain`. */
char *notation_with_decimal_mark(const char *text, const char *mark, bool is_certain);
/* One that can be nothing else. */
bool notation_has_decimal_point(const char *text);

/* Whether its first word is in a script that runs from right to left. A lone Latin letter is no word. */
bool notation_runs_leftward(const char *text);

typedef enum { FORM_FRACTION, FORM_ROOT, FORM_EXPONENT, FORM_UNKNOWN, FORM_UNDERLINE, FORM_KINDS } FormKind;

/* What cannot be set as ordinary type. Its parts are without the brackets that only served to group them. */
typedef struct {
    FormKind kind;
    Span whole, parts[2];
} Form;

/* Each finds the first from byte `from` on. A formula is a sum, an equation or a number with its sign. */
bool notation_find_form(const char *text, int from, Form *form);
bool notation_find_formula(const char *text, int from, Span *formula);
