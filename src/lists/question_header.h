/* Works out where a list's questions begin, and what the headings above them say. */
#pragma once

#include "lists/question_roles.h"

enum { UNKNOWN_HEADING = QUESTION_ROLES };

/* False, with a report, if it is not clear whether a row is the header. */
bool questions_find_start(Reading *reading);
/* COLUMN_SKIP, a QuestionRole or UNKNOWN_HEADING. */
int question_heading_role(const Reading *reading, const char *heading);
/* It names a column of questions, and one of answers or options. */
bool is_plain_question_header(const Reading *reading, const Row *row);
bool has_question_mark(const char *text);
