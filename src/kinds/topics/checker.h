/* Marks an answer as a teacher would, from nothing but the text of the question. It shares no arithmetic with
 * the topics, which work in whole numbers and never read what they have written. */
#pragma once

#include <stdbool.h>

bool answer_is_right(const char *question, const char *answer);
