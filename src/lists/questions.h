/* A teacher's own questions. */
#pragma once

#include "lists/question_columns.h"

/* For each row that is used, a GStrv: the question, its answer, and any wrong answers. The reading must be
 * one of QUESTIONS. NULL with a report. */
GPtrArray *questions_read(Reading *reading);
