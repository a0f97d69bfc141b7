/* The sentence that says who seeks what. */
#pragma once

#include "book/book.h"

/* Also sets {who} and {goal}. NULL unless the puzzle has a theme's characters at both its ends. */
char *story_of(const Words *words, const Puzzle *puzzle, Values *values);
