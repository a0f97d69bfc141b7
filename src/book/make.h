/* Makes a book of puzzles: chooses its margins, and plans its pages. */
#pragma once

#include "book/book.h"

/* The puzzles must outlive the book. NULL with a report if it is too long, and without one if cancelled. */
Book *book_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
               Report *report);
