/* Numbers, lengths and sizes in text. Each scan_ function skips spaces, and advances only on success. */
#pragma once

#include "base/geometry.h"

#include <glib.h>
#include <stdint.h>

/* In either case. */
bool scan_word(const char **text, const char *word);
/* An "x", "×", "*" or "by". */
bool scan_times(const char **text);
bool scan_whole(const char **text, int64_t *value);
/* With a decimal point or comma. */
bool scan_number(const char **text, double *value);
/* Whether only spaces are left. */
bool scan_end(const char **text);

/* "2mm", in points. A bare 0 needs no unit. */
bool parse_length(const char *text, double *points);
/* "6x9in" or "6in x 9in", in points. */
bool parse_dimensions(const char *text, Size *size);

/* Appends a number with at most `decimals` places and no trailing zeros, the same in every locale. */
void append_number(GString *out, double value, int decimals);
void append_whole(GString *out, int64_t value);
