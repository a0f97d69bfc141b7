#pragma once

#include "book/book.h"

/* What the pupil is to do, in the book's language or the teacher's own words. NULL if that is nothing. */
char *instruction_of(const Words *words, const Puzzle *puzzle, const Values *outer);
