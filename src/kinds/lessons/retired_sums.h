/* The sums of ID revision 0. */
#pragma once

#include "maze/level.h"

/* A recipe's `operations` has a bit for each. IDs hold them. */
typedef enum { SUM_ADD, SUM_SUBTRACT, SUM_MULTIPLY, SUM_DIVIDE, SUM_COUNT } SumOperation;

/* A question that the recipe allows, its answer, and then likely mistakes. */
char **sum_new(const Recipe *recipe, Random *random);
