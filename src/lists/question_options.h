/* The options of a multiple choice, and the ways in which a list names one of them. */
#pragma once

#include "lists/reading.h"

/* Splits "Option B", "OptionB" and "wrong2" into a stem and a place. The place is 0 if there is none. */
char *stem_of(const char *text, guint *place);
/* A column's option, without its letter if the row's options are written "A) 36", "B) 42" and so on. */
const char *option_in(const Reading *reading, const Row *row, guint column);
/* The row's option that a text such as "B", "2" or "Option B" points at, or NULL. */
const char *option_pointed_at(const Reading *reading, const Row *row, const char *text);
/* The row's option that has this text, or NULL. */
const char *option_spelled(const Reading *reading, const Row *row, const char *text);
