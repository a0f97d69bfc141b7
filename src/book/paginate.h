#pragma once

#include "book/book.h"

/* Fills the book's leaves afresh, and the puzzles' pages. */
void paginate(Book *book);
