#pragma once

#include "book/book.h"

/* Shares the five levels evenly among the puzzles that have one, from the easiest to the hardest. */
void grade_within_book(Puzzle *puzzles, guint count);
