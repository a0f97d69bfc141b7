/* Makes a book of puzzles: chooses its margins, and plans its pages. */
#pragma once

#include "book/book.h"

/* The puzzles must outlive the book. */
Book *book_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
               Report *report);
