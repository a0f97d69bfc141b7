#pragma once

#include <stdbool.h>

/* Whether a pupil could take the two for one answer: they differ only in letter case, or are one number
 * written in two ways, as 1/2, 0.5, 0,5 and 50% are. Where 1,500 could be either of two numbers, both count.
 */
bool answers_are_alike(const char *one, const char *other);

typedef enum { SUM_UNKNOWN, SUM_RIGHT, SUM_WRONG } SumVerdict;

/* Unknown unless the question is a sum of two whole numbers, as "6 x 7 =" is, and the answer is one too. */
SumVerdict judge_sum(const char *question, const char *answer);
