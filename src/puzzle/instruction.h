/* What the solver is told to do. */
#pragma once

#include "maze/maze.h"
#include "words/words.h"

/* What a kind of puzzle fills in. */
typedef struct Instruction {
    const char *pattern; /* if it is not "{LABEL-rule}" */
    Values values;
    char *text; /* for {text}; freed afterwards */
} Instruction;

/* In the book's language, or in the user's `own` words if those are not NULL. NULL if there is nothing to
 * say. */
char *instruction_of(const Words *words, const Maze *maze, const char *own, const Values *values);
