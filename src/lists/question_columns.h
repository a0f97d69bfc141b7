/* Works out where a list's questions begin, and what its columns hold. */
#pragma once

#include "lists/reading.h"

typedef enum {
    COLUMN_QUESTION = COLUMN_SKIP + 1,
    COLUMN_ANSWER,
    COLUMN_WRONG,
    COLUMN_OPTION, /* of a multiple choice, right or wrong */
    COLUMN_LETTER, /* or number, of the right option */
    QUESTION_ROLES
} QuestionRole;

extern const Subject QUESTIONS;

/* False, with a report that names the key to set, if the list could be read in more than one way. */
bool questions_find_columns(Reading *reading);
/* The row's option that a text such as "B", "2" or "Option B" points at, or NULL. */
const char *option_pointed_at(const Reading *reading, const Row *row, const char *text);
/* The row's option that has this text, or NULL. */
const char *option_spelled(const Reading *reading, const Row *row, const char *text);
