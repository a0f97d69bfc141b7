/* Sums, with the mistakes that pupils really make. */
#pragma once

#include "maze/level.h"

/* A recipe's `operations` has a bit for each. IDs hold them. */
typedef enum { SUM_ADD, SUM_SUBTRACT, SUM_MULTIPLY, SUM_DIVIDE, SUM_COUNT } SumOperation;
enum {
    SUMS_THAT_ADD = 1 << SUM_ADD | 1 << SUM_SUBTRACT,
    SUMS_THAT_MULTIPLY = 1 << SUM_MULTIPLY | 1 << SUM_DIVIDE,
};

/* A question that the recipe allows, its answer, and then likely mistakes. */
char **sum_new(const Recipe *recipe, Random *random);
