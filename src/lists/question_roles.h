/* What a column in a list of questions may hold. */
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
